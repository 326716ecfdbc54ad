import type { PNG } from 'pngjs';

/** Sprites move between one contender's screenshot and the next, and edges are blended over different backgrounds. */
const COVER_TOLERANCE = 0.1;
const LEAST_COVER = 0.2;
const LEAST_DIFFERENCE = 24;

/** What a contender was seen to do. */
export interface Witnessed {
  name: string;
  cover: number;
  filter: string;
}

/** The share of a picture that is neither the white of a bare page nor the black of a bare canvas. */
export function coverOf({ data }: Pick<PNG, 'data'>): number {
  let covered = 0;
  for (let at = 0; at < data.length; at += 4) {
    const sum = data[at] + data[at + 1] + data[at + 2];
    if (sum > LEAST_DIFFERENCE && sum < 3 * 255 - LEAST_DIFFERENCE) covered++;
  }
  return covered / (data.length / 4);
}

/** Throws unless every contender drew as much as the first did, with the same filter. */
export function checkFairness(contenders: readonly Witnessed[]): void {
  const [first] = contenders;
  const percent = (share: number) => `${Math.round(share * 100)}%`;
  for (const { name, cover, filter } of contenders) {
    if (cover < LEAST_COVER) throw new Error(`${name} covered only ${percent(cover)} of the screen.`);
    if (Math.abs(cover / first.cover - 1) > COVER_TOLERANCE) {
      throw new Error(`${name} covered ${percent(cover)} of the screen, and ${first.name} ${percent(first.cover)}.`);
    }
    if (filter !== first.filter) throw new Error(`${name} filters by ${filter}, and ${first.name} by ${first.filter}.`);
  }
}
