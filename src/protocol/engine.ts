import type { Point } from '../content/geometry.ts';
import type { ChallengeId } from '../content/honours/challenges.ts';
import type { Lineup } from '../content/horde.ts';
import type { MapId, Site } from '../content/maps/spec.ts';
import type { EvolvedKind } from '../content/slimes.ts';
import type { BuildableKind } from '../content/structures.ts';
import type { Command, Verdict } from './commands.ts';
import type { Cue, StampedNotice } from './events.ts';
import type { Mismatch, Replay } from './replays.ts';
import type { Readable, Refused, Saved, SaveUpdate, WatchRequest } from './saves.ts';
import type { TrialOrder, TrialView } from './trial.ts';
import type { Inspection, View } from './view.ts';

// biome-ignore format: one line
export const SCENARIOS = ['wave10', 'late-game', 'prestige-ready', 'biome0', 'biome1', 'biome2', 'biome3', 'wave15', 'wave20', 'wave25', 'wave30', 'wave35', 'wave40'] as const;
export type Scenario = (typeof SCENARIOS)[number];

export const SPEEDS = [0.5, 1, 2, 3] as const;
export type Speed = (typeof SPEEDS)[number];

/** Where a world comes from. */
export type Origin =
  | { type: 'new'; seed: number; map?: MapId }
  | { type: 'daily'; seed: number }
  | { type: 'challenge'; challenge: ChallengeId }
  | { type: 'save'; text: string }
  | { type: 'scenario'; scenario: Scenario; seed: number; map?: MapId }
  /** From its first second, or from `seconds` in, with the tide as it would be by then. */
  | { type: 'horde'; lineup: Lineup; seed: number; seconds: number }
  /** The terminal's copy of a saved ranch's army. */
  | { type: 'sandbox'; text: string }
  | { type: 'bench'; slimes: number; enemies: number; seed: number };

/** What the player's hands are on. It changes the picture and never the simulation. */
export interface Focus {
  selected: number[];
  hovered: number;
  /** While slimes are dragged they stretch, and the zones show. */
  dragging: boolean;
  /** The food in hand: slimes that can eat it light up, and the hovered one shows what it would become. */
  feeding: EvolvedKind | null;
  /** The structure in hand: for a tower, the empty pads light up. */
  building: BuildableKind | null;
  /** The squad whose banner is in hand: its slimes show its colour, as they do while it is hovered. */
  banner: number | null;
  /** Barriers that are about to be put down, and one that is being moved or 0: the ways that would result are shown. */
  planned: { plots: Point[]; lifted: number } | null;
  reducedMotion: boolean;
  /** Hit circles, for `debug=1`. */
  debug: boolean;
}

export const NO_FOCUS: Focus = {
  selected: [],
  hovered: 0,
  dragging: false,
  feeding: null,
  building: null,
  banner: null,
  planned: null,
  reducedMotion: false,
  debug: false,
};

/** What the worker sends about ten times a second, and at once after a change while paused. */
export interface Report {
  view: View;
  cues: Cue[];
  notices: StampedNotice[];
  /** Mean time of a tick with its share of scene building, since the last report. */
  tickMs: number;
  /** About once a second, and at once after a purchase, a wave's end or any change while paused. */
  saveUpdate?: SaveUpdate;
  /** While a replay is watched, once it has parted from its record. */
  mismatch?: Mismatch;
  /** While the King's Trial is on the field. Reports then come with every frame. */
  trial?: TrialView;
}

export interface EngineStatus {
  tick: number;
  paused: boolean;
  map: MapId;
  wave: number;
  tokens: number;
  essence: number;
  hearts: number;
  slimes: number;
  enemies: number;
  hash: string;
}

/** The worker as comlink shows it to the page. `Channel` describes the frames' hand-over. */
export interface Engine<Channel> {
  /** Called once, first. `onReport` is the one long-lived proxy. */
  connect(channel: Channel, onReport: (report: Report) => void): void;
  /**
   * Replaces the world, leaves it paused, and publishes a frame and a report. A save must have passed `examine`.
   * With `recordAs`, its runs are recorded for replay under that name. A stored game that is being resumed gives the
   * `tail` of chapters that was stored with it, so that its recording goes on, or null if version 1 stored it. Any
   * other begins a new recording.
   */
  open(origin: Origin, recordAs?: string, tail?: unknown): Saved | Promise<Saved>;
  /** Until this is done the world stands still, frames show only the ranch and its slimes, and commands wait. */
  completeScene(): Promise<void>;
  send(command: Command): Verdict | Promise<Verdict>;
  pause(on: boolean): void;
  setSpeed(speed: Speed): void;
  /** Advances a paused game, then publishes a frame and a report. */
  step(ticks: number): Promise<void>;
  setFocus(focus: Focus): void;
  inspect(id: number): Inspection | null;
  /** The same for many at once. */
  inspectAll(ids: number[]): (Inspection | null)[];
  /** The ground that a daily run on this seed is played on. */
  dailySite(seed: number): Site;
  status(): EngineStatus;
  save(): Saved;
  /** Reads a save and changes nothing. */
  examine(text: string): Readable | Refused;
  /** Shows something else in the world's place, until null or `open`. Pause and speed then apply to that. */
  watch(request: WatchRequest | null): void;
  /** The King's Trial must be loaded before it is watched. */
  loadTrial(): Promise<void>;
  steerTrial(order: TrialOrder): void;
  /** A replay has a speed of its own, and may run faster than the game. */
  setReplaySpeed(speed: number): void;
  writeReplay(replay: Replay): Promise<string>;
  /** It also loads the rules that the replay was played under, so a replay must pass it before it is watched. */
  readReplay(text: string): Promise<{ ok: true; replay: Replay } | Refused>;
}
