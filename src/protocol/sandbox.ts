import * as v from 'valibot';
import { BANNER_COUNT } from '../content/banners.ts';
import { BREED_IDS } from '../content/breeds.ts';
import { ENEMY_KINDS } from '../content/enemies.ts';
import { PLAYED_MAPS } from '../content/maps/catalogue/index.ts';
import { SLIME_KINDS } from '../content/slimes.ts';
import { TRAIT_IDS } from '../content/traits.ts';

export const SANDBOX = { mostAtOnce: 50, lastWave: 100 };

/** A decoy is only a picture of its King. */
export const SUMMONED_KINDS = ENEMY_KINDS.filter((kind) => kind !== 'decoy');

const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const count = whole(1, SANDBOX.mostAtOnce);
const squad = whole(0, BANNER_COUNT - 1);

/** The terminal's own orders. They are no part of `CommandSchema`, so a ranch, a replay and the server refuse them. */
export const SandboxOrderSchema = v.variant('type', [
  v.object({
    type: v.literal('spawnFoes'),
    kind: v.picklist(SUMMONED_KINDS),
    trait: v.nullable(v.picklist(TRAIT_IDS)),
    /** With null, or one that is not there now, they take the lanes in turn. */
    lane: v.nullable(whole(0, 255)),
    count,
  }),
  v.object({ type: v.literal('clearFoes') }),
  v.object({ type: v.literal('spawnSlimes'), kind: v.picklist(SLIME_KINDS), squad, count }),
  v.object({ type: v.literal('clearSlimes') }),
  v.object({ type: v.literal('setBreed'), squad, breed: v.nullable(v.picklist(BREED_IDS)) }),
  v.object({ type: v.literal('setStage'), map: v.picklist(PLAYED_MAPS), wave: whole(1, SANDBOX.lastWave) }),
]);
export type SandboxOrder = v.InferOutput<typeof SandboxOrderSchema>;
