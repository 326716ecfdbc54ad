import type { FOE_FRAMES } from '../../../src/content/sprites/cast.ts';
import {
  type Drawing,
  fill,
  glow,
  type Hex,
  INK,
  lighten,
  line,
  mirrored,
  type PartStyle,
  type Pen,
  type Placement,
  place,
} from '../../kit/index.ts';
import { PALE_RIM } from '../../kit/materials.ts';

export type Frame = (typeof FOE_FRAMES)[number];

export interface Pose {
  act: 'walk' | 'windup' | 'strike';
  /** From -1 to 1 through the walk: how far the leading limb has swung forward. */
  swing: number;
  /** From -1 to 1, a quarter of a stride ahead of `swing`: how high that limb is carried. */
  rise: number;
}

export interface Foe {
  /** Field units per 100. */
  size: number;
  boss?: boolean;
  draw(pen: Pen, pose: Pose): void;
}

const STANDING: Pose = { act: 'walk', swing: 0, rise: 0 };

const POSES: Record<Frame, Pose> = {
  walk0: { act: 'walk', swing: 1, rise: 0 },
  walk1: { act: 'walk', swing: 0, rise: -1 },
  walk2: { act: 'walk', swing: -1, rise: 0 },
  walk3: { act: 'walk', swing: 0, rise: 1 },
  windup: { ...STANDING, act: 'windup' },
  strike: { ...STANDING, act: 'strike' },
};

export function foeFrame(foe: Foe, frame: Frame): Drawing {
  // A boss has two walk frames, so they are the two ends of the stride.
  const pose = POSES[foe.boss && frame === 'walk1' ? 'walk2' : frame];
  return {
    size: foe.size,
    ink: { ...(foe.boss ? INK.boss : INK.unit), rim: PALE_RIM },
    draw: (pen) => foe.draw(pen, pose),
  };
}

/** Picks a value by what the foe is doing. */
export function byAct<Value>(pose: Pose, walk: Value, windup: Value, strike: Value): Value {
  return { walk, windup, strike }[pose.act];
}

export const HIDE: PartStyle = { outline: '#140a20' };

const WEDGE = 'M-9 2L10 -7Q10 6 1 6Q-5 6 -9 2Z';

/** A slanted, burning eye, whose high corner is on the right. */
export function eye(pen: Pen, placement: Placement, colour: Hex): void {
  place(pen, placement, () => {
    // Eyes show even when nothing else of the foe does.
    pen.ctx.globalAlpha = 1;
    glow(pen, 0, 0, 19, colour, 0.42);
    line(pen, WEDGE, '#14061c', 2.4, 0.7);
    fill(pen, WEDGE, colour);
    fill(pen, 'M-5.5 2L8 -4.2Q7.5 4.6 1 4.6Z', lighten(colour, 0.82));
  });
}

/** Eyes widen through the wind-up, so that a blow can be seen coming. */
export const glare = (pose: Pose) => byAct(pose, 1, 1.25, 1.1);

export function eyes(pen: Pen, x: number, y: number, scale: number, colour: Hex): void {
  mirrored(pen, () => eye(pen, { x, y, scale }, colour));
}
