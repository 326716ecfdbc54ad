import type { Notice } from '../../../protocol/events.ts';
import type { World } from '../state/world.ts';

export function cue(world: World, kind: number, x = 0, y = 0, id = 0, detail = 0, value = 0, toX = x, toY = y): void {
  const { cues } = world;
  if (cues.count === cues.kind.length) return;
  const at = cues.count++;
  cues.kind[at] = kind;
  cues.id[at] = id;
  cues.detail[at] = detail;
  cues.value[at] = value;
  cues.x[at] = x;
  cues.y[at] = y;
  cues.toX[at] = toX;
  cues.toY[at] = toY;
}

interface Placed {
  id: Int32Array;
  kind: Uint8Array;
  x: Float32Array;
  y: Float32Array;
}

/** A cue about one entity, at its place and with its kind as the detail. */
export function cueAt(world: World, kind: number, table: Placed, row: number, value = 0): void {
  cue(world, kind, table.x[row], table.y[row], table.id[row], table.kind[row], value);
}

/** The same, for something that it does to a point. */
export function cueToward(world: World, kind: number, table: Placed, row: number, toX: number, toY: number): void {
  cue(world, kind, table.x[row], table.y[row], table.id[row], table.kind[row], 0, toX, toY);
}

export function notify(world: World, notice: Notice): void {
  world.notices.push({ ...notice, tick: world.tick });
}
