import type { Point } from '../../content/geometry.ts';
import { fieldAt } from '../../content/maps/catalogue/index.ts';
import type { Field } from '../../content/maps/field.ts';
import type { PickEntry } from '../../protocol/frame/index.ts';
import type { Controls, Tool } from '../game.ts';
import type { StageCamera } from '../stage/types.ts';
import { createReins, type Reins } from './reins.ts';

/** Whatever can be put down on the field. */
export type Load = Tool | { type: 'slimes'; ids: number[] } | { type: 'stud'; id: number } | { type: 'hero' };

/** A place on the field, and how far from it something may be and still count as meant. */
export interface Aim extends Point {
  reach: number;
  /** The squad whose button in the strip of banners lies over this place. */
  strip?: number;
}

/** A pointer, in CSS pixels of the viewport. */
export interface Pointer extends Point, Pick<Aim, 'strip'> {
  finger: boolean;
}

/** What the player is doing on the field, by pointer or by keyboard. Nothing here needs a browser. */
export interface Hand {
  readonly game: Pick<Controls, 'view' | 'send'>;
  readonly camera: StageCamera;
  picks(): PickEntry[];
  readonly reins: Reins;
  /** The pointer and the keyboard's cursor take turns: at most one is set. */
  pointer: Pointer | null;
  cursor: Point | null;
  /** Where a finger last left the field. A magnet stays there, as it would under a resting mouse. */
  lastTouch: Point | null;
  /** The entity that the cursor follows or that a long press asked about, or 0. */
  pinned: number;
  /** The entity that the mouse was last moved onto, or 0. One that walks under a resting mouse gets no tooltip. */
  pointedAt: number;
  dragged: Load | null;
  boxFrom: Point | null;
}

export function createHand(world: Pick<Hand, 'game' | 'camera' | 'picks'>): Hand {
  return {
    ...world,
    reins: createReins(world.game),
    pointer: null,
    cursor: null,
    lastTouch: null,
    pinned: 0,
    pointedAt: 0,
    dragged: null,
    boxFrom: null,
  };
}

/** In CSS pixels, so that a finger's target is 44 across however small the field is drawn. */
const REACH_PIXELS = { mouse: 8, finger: 22 };
const CURSOR_REACH = 8;

/** An ability is aimed, and the hero led, this far above the finger that drags it, which would hide the whole of it. */
export const FINGER_LIFT_PIXELS = 44;

export function pointerAim({ camera, dragged }: Hand, pointer: Pointer, load = dragged): Aim {
  const place = camera.toField(
    pointer.x,
    pointer.y - (pointer.finger && (load?.type === 'cast' || load?.type === 'hero') ? FINGER_LIFT_PIXELS : 0),
  );
  return { ...place, reach: REACH_PIXELS[pointer.finger ? 'finger' : 'mouse'] / camera.scale(), strip: pointer.strip };
}

export function aimOf(hand: Hand): Aim | null {
  if (hand.pointer) return pointerAim(hand, hand.pointer);
  return hand.cursor && { ...hand.cursor, reach: CURSOR_REACH };
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Commands carry whole numbers, which keeps replays small. */
export const rounded = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

export const fieldInView = ({ game }: Hand): Field => fieldAt(game.view.peek().site);
