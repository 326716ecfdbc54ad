import type { Point } from '../../../content/geometry.ts';
import type { Field } from '../../../content/maps/field.ts';
import type { MapSpec } from '../../../content/maps/spec.ts';
import type { Levelled } from '../../../content/modifiers.ts';
import type { Occasion, SlimeStats, Stats, Trigger } from '../../../content/stats.ts';
import type { StampedNotice } from '../../../protocol/events.ts';
import type { Routes } from '../maths/routes.ts';
import type { Bodies } from './bodies.ts';
import type { Checkpoint } from './checkpoint.ts';
import type { Cues } from './cues.ts';
import type { OwnFigures, SlimeFigures } from './figures.ts';
import type { Firings } from './firings.ts';
import type { Grid } from './grid.ts';
import type { Breed } from './herd.ts';
import type { Profile } from './profile.ts';
import type { Run } from './run.ts';
import type { WavePlan } from './wave-plan.ts';

/** Everything that is saved and hashed. */
export interface State extends Bodies {
  /** Never goes back, not even on a retry or a prestige. */
  tick: number;
  profile: Profile;
  run: Run;
  /** The run as it stood when this wave's break began. */
  checkpoint: Checkpoint | null;
}

/** The sum of every bonus in force. */
export interface Bonuses {
  stats: Stats;
  /** By slime kind. */
  slimeStats: SlimeStats[];
  /** Those that are in part for one zone, which `slimeStats` leaves out. */
  zoned: Levelled[];
  triggers: Record<Occasion, Trigger[]>;
}

export interface Ground {
  walkers: Routes;
  /** It leads nowhere, but says where a slime can be. */
  slimes: Routes;
}

/** What `settle` works out from the state alone, so that a restored world matches the original. */
export interface Derived extends Bonuses {
  /** By slime kind, on open ground and with nothing near. */
  figures: (SlimeFigures & { count: number })[];
  own: OwnFigures;
  /** By the `breed` column. */
  breeds: Breed[];
  /** The whole army's damage a second, which abilities scale with. */
  armyDamage: number;
  /** How far a crowded field has shrunk slimes, and enemies other than bosses. */
  bodyScale: number;
  plan: WavePlan;
  field: Field;
  /** The walkers' ways to the house, round whatever is solid. */
  routes: Routes;
  /** Tells when the solid structures have changed. */
  solidsKey: number;
  /** The way that walkers take from each lane's mouth. */
  ways: Point[][];
  /** The ground alone: for flyers and for walkers that are cut off, and for slimes. */
  ground: Ground;
  slimeGrid: Grid;
  enemyGrid: Grid;
}

export interface World extends State, Derived {
  /** The catalogue's entry for the run's site, unless the world was made on a map of its own, and so is never saved. */
  map: MapSpec;
  /** What has happened since the reader last emptied them. The rules never read either. */
  cues: Cues;
  notices: StampedNotice[];
  firings: Firings;
}
