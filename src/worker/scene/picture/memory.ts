import { BANNER_COUNT } from '../../../content/banners.ts';
import type { Point } from '../../../content/geometry.ts';
import type { Looks } from '../../../content/herd.ts';
import type { Field } from '../../../content/maps/field.ts';
import type { Prop } from '../../../content/sprites/biome-life.ts';
import { ACT, type Act, createSplashLog, type SplashLog } from '../../../protocol/frame/index.ts';
import type { Motion } from '../../../protocol/frame/vocabulary.ts';
import type { Run } from '../../sim/state/run.ts';
import type { Table } from '../../sim/state/table.ts';
import type { World } from '../../sim/state/world.ts';
import type { Pools } from '../effects/index.ts';
import type { ScreenEffects } from '../kit/screen-effects.ts';
import { createScreenEffects } from '../kit/screen-effects.ts';

export const LONG_AGO = -1e6;

/** One arrow of the forecast, and its place in its line. */
export interface Waymark extends Point {
  heading: number;
  index: number;
}

export interface PlacedTable extends Table {
  x: Float32Array;
  y: Float32Array;
}

/** What the scene remembers of each row of a table. */
export function createTraces({ id: { length: rows } }: Table) {
  return {
    id: new Int32Array(rows),
    /** Where it was last drawn. */
    x: new Float32Array(rows),
    y: new Float32Array(rows),
    height: new Float32Array(rows),
    facesLeft: new Uint8Array(rows),
    movedTick: new Float64Array(rows),
    hitTick: new Float64Array(rows),
    act: new Uint8Array(rows),
    actTick: new Float64Array(rows),
    /** Which way the act travels, in 256ths of a turn, and how far. */
    bearing: new Uint8Array(rows),
    reach: new Uint8Array(rows),
    /** Damage that no number has shown yet, and when one last did. */
    unshownDamage: new Float64Array(rows),
    numberTick: new Float64Array(rows),
    /** When an enemy's shield last flashed, and when Acid last hit it. */
    guardTick: new Float64Array(rows),
    acidTick: new Float64Array(rows),
  };
}

export type Traces = ReturnType<typeof createTraces>;

/** Starts the row's traces afresh if it has a new tenant. */
export function claim(traces: Traces, table: PlacedTable, row: number): void {
  if (traces.id[row] === table.id[row]) return;
  traces.id[row] = table.id[row];
  traces.x[row] = table.x[row];
  traces.y[row] = table.y[row];
  traces.height[row] = traces.facesLeft[row] = traces.unshownDamage[row] = 0;
  traces.movedTick[row] = traces.hitTick[row] = traces.numberTick[row] = LONG_AGO;
  traces.guardTick[row] = traces.acidTick[row] = LONG_AGO;
  startAct(traces, row, ACT.timer, LONG_AGO);
}

export function startAct(traces: Traces, row: number, act: Act, tick: number, bearing = 0, reach = 0): void {
  traces.act[row] = act;
  traces.actTick[row] = tick;
  traces.bearing[row] = bearing;
  traces.reach[row] = reach;
}

export interface Scenery {
  field: Field;
  biome: number;
  penLevel: number;
  props: Prop[];
  /** The same, with numbers for names and no field left out. */
  drawn: (Omit<Prop, 'sprite' | 'motion'> & { sprite: number; motion: Motion; lift: number; mirrored: boolean })[];
  /** The trees that stood until `sinceTick`. */
  felled: Prop[];
  /** Where lava casts its light from. */
  hotSpots: Point[];
  sinceTick: number;
}

export interface Memory {
  run: Run;
  drawnTick: number | null;
  slimes: Traces;
  enemies: Traces;
  shots: Traces;
  pickups: Traces;
  structures: Traces;
  pools: Pools;
  screenEffects: ScreenEffects;
  /** With how many of each sort have been asked for in `tick`. */
  splashes: { log: SplashLog; tick: number; thisTick: Record<'stains' | 'hits' | 'all', number> };
  houseHitTick: number;
  penGrewTick: number;
  /** When the whole army last jumped for joy, and last glowed. */
  cheerTick: number;
  upgradeTick: number;
  /** By squad, when its banner was last planted. */
  plantTicks: Float64Array;
  /** By row, the looks last drawn and when they last changed. By squad, where and when a new breed began to spread. */
  breeds: { worn: (Looks | undefined)[]; turnTick: Float64Array; sweeps: (Point & { tick: number })[] };
  forecast: { ways: World['ways']; plan: World['plan']; marks: Waymark[] } | null;
  scenery: Scenery | null;
}

export function createMemory(world: World, era: number, pools: Pools): Memory {
  return {
    run: world.run,
    drawnTick: null,
    slimes: createTraces(world.slimes),
    enemies: createTraces(world.enemies),
    shots: createTraces(world.shots),
    pickups: createTraces(world.pickups),
    structures: createTraces(world.structures),
    pools,
    screenEffects: createScreenEffects(),
    splashes: { log: createSplashLog(era), tick: world.tick, thisTick: { stains: 0, hits: 0, all: 0 } },
    houseHitTick: LONG_AGO,
    penGrewTick: LONG_AGO,
    cheerTick: LONG_AGO,
    upgradeTick: LONG_AGO,
    plantTicks: new Float64Array(BANNER_COUNT).fill(LONG_AGO),
    breeds: {
      worn: [],
      turnTick: new Float64Array(world.slimes.id.length).fill(LONG_AGO),
      sweeps: Array.from({ length: BANNER_COUNT }, () => ({ x: 0, y: 0, tick: LONG_AGO })),
    },
    forecast: null,
    scenery: null,
  };
}
