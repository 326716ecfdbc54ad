import type { Power } from '../../../../../arcade/bricks/state.ts';
import type { Brick } from '../../../../../arcade/bricks/walls.ts';
import type { IconName } from '../../../../../content/icons.ts';
import { JELLIES, type JellyColours } from '../../../../../content/jelly.ts';
import { cssColour } from '../../../kit/cosmetic.tsx';
import { iconUrl } from '../../../kit/index.ts';

export type Context = CanvasRenderingContext2D;
export const INK = '#1a1028';
const SHARPNESS = 4;
const COLOURS = [JELLIES.ember, JELLIES.honey, JELLIES.volt, JELLIES.acid, JELLIES.gale, JELLIES.moon];
const KEG: JellyColours = { body: 0xffd890, face: 0xffffff, dark: 0, light: 0 };

export const POWER_LOOKS: Record<Power, { name: string; icon: IconName; blurb: string }> = {
  split: { name: 'Triplets', icon: 'ui-nest', blurb: 'two more babies' },
  wide: { name: 'Long log', icon: 'structure-log', blurb: 'harder to miss' },
  ember: { name: 'Ember', icon: 'strain-ember', blurb: 'burns straight through' },
  rime: { name: 'Rime', icon: 'strain-rime', blurb: 'slows everything' },
  bubble: { name: 'Bubble', icon: 'ability-bubble', blurb: 'saves one fall' },
  heart: { name: 'Heart', icon: 'ui-heart', blurb: 'one more life' },
};

const images = new Map<IconName, HTMLImageElement>();

/** Centred on a point. Nothing is drawn until its picture has arrived. */
export function drawIcon(ctx: Context, name: IconName, x: number, y: number, size: number): void {
  const image = images.get(name) ?? Object.assign(new Image(), { src: iconUrl(name) });
  images.set(name, image);
  if (image.naturalWidth > 0) ctx.drawImage(image, x - size / 2, y - size / 2, size, size);
}

export const coloursOf = ({ kind, colour }: Brick): JellyColours =>
  kind === 'jelly' ? COLOURS[colour] : kind === 'keg' ? KEG : JELLIES.stone;

export function slab(ctx: Context, box: [number, number, number, number], radius: number, top: string, foot: string) {
  const shading = ctx.createLinearGradient(0, box[1], 0, box[1] + box[3]);
  shading.addColorStop(0, top);
  shading.addColorStop(0.75, foot);
  Object.assign(ctx, { fillStyle: shading, strokeStyle: INK, lineWidth: 1.5 });
  ctx.beginPath();
  ctx.roundRect(...box, radius);
  ctx.fill();
  ctx.stroke();
}

export function stroke(ctx: Context, path: string, colour: string, width: number): void {
  Object.assign(ctx, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  ctx.stroke(new Path2D(path));
}

const sprites = new Map<string, HTMLCanvasElement>();
const CRACKS = ['M15 2l4 6l-5 4l4 6', 'M31 2l-4 7l5 4M19 8l8 1M7 18l3 -7'];

export function spriteOf(brick: Brick): HTMLCanvasElement {
  const { kind, colour, width, height, hits, fullHits } = brick;
  const key = `${kind} ${colour} ${fullHits - hits}`;
  const known = sprites.get(key);
  if (known) return known;
  const canvas = Object.assign(document.createElement('canvas'), {
    width: width * SHARPNESS,
    height: height * SHARPNESS,
  });
  const ctx = canvas.getContext('2d') as Context;
  const { body, face } = coloursOf(brick);
  ctx.scale(SHARPNESS, SHARPNESS);
  slab(ctx, [1, 1, width - 2, height - 2], kind === 'jelly' ? 7 : 3, cssColour(face), cssColour(body));
  stroke(ctx, 'M6 5.5q2 -1.5 6 -1.5', '#ffffffb0', 2);
  if (kind === 'jelly') {
    stroke(ctx, 'M15 9.5v1.5M25 9.5v1.5', INK, 2.8);
    stroke(ctx, 'M18 13q2 2 4 0', INK, 1.1);
  }
  if (kind === 'stone') stroke(ctx, CRACKS.slice(0, fullHits - hits).join(''), INK, 1.4);
  sprites.set(key, canvas);
  return canvas;
}
