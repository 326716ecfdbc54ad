import { HERO_PICK_ID } from '../../../content/entities.ts';
import type { Point } from '../../../content/geometry.ts';
import type { Hero } from '../../sim/state/hero.ts';
import { createTable } from '../../sim/state/table.ts';
import { claim, createTraces, type Memory } from '../picture/memory.ts';

/** A table of one row, so that the hero is posed as any other body is. */
export const BODY = createTable({ x: Float32Array, y: Float32Array }, 0, 1);
BODY.id[0] = HERO_PICK_ID;

const createRecall = () => ({
  traces: createTraces(BODY),
  /** As last drawn. */
  lean: 0,
  size: 1,
  ran: false,
  conker: null as Point | null,
  dustTick: 0,
});

const recalls = new WeakMap<Memory, ReturnType<typeof createRecall>>();

/** What the scene remembers of the hero. */
export function recall(memory: Memory, hero: Hero) {
  const known = recalls.get(memory) ?? createRecall();
  recalls.set(memory, known);
  BODY.x[0] = hero.x;
  BODY.y[0] = hero.y;
  claim(known.traces, BODY, 0);
  return known;
}
