import { randomAt } from '../../../../assets/ground/easel.ts';
import type { Splash } from '../../../protocol/frame/index.ts';

/** A round dome of goo, in field units. Domes that touch run together. */
export interface Blob {
  x: number;
  y: number;
  radius: number;
}

/** The ground is seen at a slant, so what lies on it is this much less tall than wide. */
export const SLANT = 0.68;
/** Anything smaller would fall between texels. */
const SMALLEST_RADIUS = 1.5;

/** A pool with lobes, some of which run on into fingers and end in droplets. Its place and time decide its shape. */
export function blobsOf({ x, y, radius, tick }: Splash): Blob[] {
  const random = randomAt(Math.round(x), Math.round(y), tick);
  const blobs = [{ x, y, radius: radius * 0.74 }];
  const lobes = 6 + Math.round(radius / 5);
  for (let lobe = 0; lobe < lobes; lobe++) {
    const heading = ((lobe + random.between(0, 0.8)) / lobes) * 2 * Math.PI;
    const add = (reach: number, size: number) =>
      blobs.push({
        x: x + Math.cos(heading) * reach * radius,
        y: y + Math.sin(heading) * reach * radius * SLANT,
        radius: Math.max(SMALLEST_RADIUS, size * radius),
      });
    const force = random.between(0, 1);
    add(random.between(0.55, 0.75), 0.34 - 0.14 * force);
    if (force > 0.55) {
      add(0.92, 0.13);
      add(1.12, 0.16);
    }
    if (force > 0.3) add(random.between(1.45, 2), random.between(0.06, 0.13));
  }
  return blobs;
}
