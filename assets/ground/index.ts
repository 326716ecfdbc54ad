import type { Field } from '../../src/content/maps/field.ts';
import type { Context } from '../kit/index.ts';
import { type GroundOptions, paintGroundWith } from './paint.ts';
import * as rare from './rare.ts';

export type { GroundOptions };

/** For a caller that has no first frame to hurry. */
export const paintGround = (ctx: Context, field: Field, options: GroundOptions): void =>
  paintGroundWith(rare, ctx, field, options);
