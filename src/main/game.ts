import { signal } from '@preact/signals';
import type { AbilityId } from '../content/abilities.ts';
import type { Point } from '../content/geometry.ts';
import type { Site } from '../content/maps/spec.ts';
import type { EvolvedKind, Recruit } from '../content/slimes.ts';
import type { BuildableKind } from '../content/structures.ts';
import type { Command, Verdict } from '../protocol/commands.ts';
import type { Report, Speed } from '../protocol/engine.ts';
import type { PickEntry } from '../protocol/frame/index.ts';
import type { Inspection, View } from '../protocol/view.ts';
import type { StageCamera } from './stage/types.ts';

/** The lot that a card showed when it was dragged. Without one, a tool buys for a single slime. */
export interface CarriedLot {
  count: number;
  price: number;
  /** The slimes that it was priced for, if not the whole army. */
  ids?: number[];
}

/** What the next tap on the field will do, in place of selecting. */
export type Tool =
  | { type: 'feed'; to: EvolvedKind; lot?: CarriedLot }
  /** With `from`, a row that begins there. */
  | { type: 'build'; kind: BuildableKind; from?: Point }
  | { type: 'relocate'; id: number; kind: BuildableKind }
  | { type: 'recruit'; kind: Recruit; lot?: CarriedLot }
  | { type: 'flag'; squad: number }
  | { type: 'cast'; ability: AbilityId };

/** The simulation, as the page sees it. */
export interface Controls {
  /** The latest View. */
  readonly view: { readonly value: View; peek(): View };
  /** The player's own pause. */
  readonly paused: { readonly value: boolean };
  send(command: Command): Promise<Verdict>;
  pause(on: boolean): Promise<void>;
  setSpeed(speed: Speed): void;
  /** Stops the game for a reason of the page's own (a dialog, a hidden tab) until the returned function is called. */
  hold(): () => void;
  inspect(id: number): Promise<Inspection | null>;
  dailySite(seed: number): Promise<Site | null>;
  /** Each returns a function that ends the subscription. */
  onReport(listener: (report: Report) => void): () => void;
  onVerdict(listener: (command: Command, verdict: Verdict) => void): () => void;
}

/** The running game, as the panels and the sound see it. */
export interface Game extends Controls {
  readonly camera: StageCamera;
  /** A place on the field, in CSS pixels of the viewport. */
  toScreen(place: Point): Point;
  /** Everything on the field that can be tapped, with its centre in field units. */
  picks(): PickEntry[];
  /** Carries a shop card's ware onto the field with the pointer that is already down on the card. */
  carry(tool: Tool, pointer: PointerEvent): void;
}

export const tool = signal<Tool | null>(null);
/** Slimes, or one structure. */
export const selection = signal<number[]>([]);
/** The entity under the pointer or a long press, with its place in CSS pixels. */
export const hovered = signal<{ id: number; x: number; y: number } | null>(null);
/** One line beside the pointer while dragging or placing: a zone's effect, or why the ground is red. */
export const groundHint = signal<{ text: string; ok: boolean; x: number; y: number } | null>(null);
/** Whether the view is zoomed in, so that part of the field is out of sight. */
export const zoomed = signal(false);
/** Something that went wrong and stays on screen until it is dismissed or mended, by topic. */
export const warnings = signal<Record<string, string>>({});

export function warn(topic: string, message: string | null): void {
  const others = Object.entries(warnings.peek()).filter(([key]) => key !== topic);
  warnings.value = Object.fromEntries(message === null ? others : [...others, [topic, message]]);
}
