import { TICKS_PER_SECOND } from '../../../src/content/time.ts';

export const VIEW = { width: 1280, height: 720 };
export const TICK_MS = 1000 / TICKS_PER_SECOND;
export const PICTURES = ['rancher', 'warrior', 'veteran', 'elite', 'crystal', 'shadow'] as const;
const TINTS = [0xffffff, 0xffd0c4, 0xc4bcd8, 0xd0ffd0, 0xfff0b0];
const LOOP_TICKS = 120;
/** This many sprites fill the view at their size in the game. More are drawn smaller, as on a grown field. */
const FULL_SIZE_COUNT = 500;
const FULL_SIZE_PIXELS_PER_UNIT = 1.2;

const spread = (index: number, step: number) => (0.5 + index * step) % 1;

/**
 * The work that every contender does, in pixels. Each sprite's place at each tick is worked out beforehand, so that
 * nobody pays for a simulation. What is left is to sort by depth once a tick, and to glide between ticks.
 */
export function createWorkload(count: number) {
  const pixelsPerUnit = FULL_SIZE_PIXELS_PER_UNIT * Math.min(1, Math.sqrt(FULL_SIZE_COUNT / count));
  const radius = 25 * pixelsPerUnit;
  const places = Array.from({ length: LOOP_TICKS }, (_, tick) => {
    const xy = new Float32Array(count * 2);
    for (let sprite = 0; sprite < count; sprite++) {
      const angle = (tick / LOOP_TICKS + spread(sprite, 0.4142136)) * 2 * Math.PI;
      xy[sprite * 2] = radius + spread(sprite, 0.7548777) * (VIEW.width - 2 * radius) + Math.cos(angle) * radius;
      xy[sprite * 2 + 1] = radius + spread(sprite, 0.5698403) * (VIEW.height - 2 * radius) + Math.sin(angle) * radius;
    }
    return xy;
  });
  return {
    count,
    pixelsPerUnit,
    /** x and y of each sprite in turn. */
    placesAt: (tick: number) => places[tick % LOOP_TICKS],
    pictureOf: (sprite: number) => PICTURES[sprite % PICTURES.length],
    tintOf: (sprite: number) => TINTS[sprite % TINTS.length],
  };
}
export type Workload = ReturnType<typeof createWorkload>;
