import * as v from 'valibot';
import { ABILITY_IDS } from '../content/abilities.ts';
import { CABINET_IDS } from '../content/arcade.ts';
import { BANNER_COUNT } from '../content/banners.ts';
import { BREED_IDS } from '../content/breeds.ts';
import { idsOf, recordOf } from '../content/catalogue.ts';
import { HAT_IDS } from '../content/drawn-kinds.ts';
import { GENE_IDS, PATHS, SLOT_CROWNS } from '../content/genes.ts';
import { HERD, MAX_STUD_NAME } from '../content/herd.ts';
import { FULL_TILT, HERO_POWERS } from '../content/hero.ts';
import { CHALLENGE_IDS } from '../content/honours/challenges.ts';
import { KEEPERS_WARES, QUIZ } from '../content/keepers.ts';
import { KEYSTONE_IDS } from '../content/keystones.ts';
import { LOADOUT } from '../content/loadout.ts';
import { PLAYED_MAPS } from '../content/maps/catalogue/index.ts';
import { MUTATION_IDS } from '../content/mutations.ts';
import { OATH_IDS } from '../content/oaths.ts';
import { FOREMAN_PLANS } from '../content/prestige.ts';
import { STANDING_ORDERS } from '../content/prizes.ts';
import { RELIC_IDS } from '../content/relics.ts';
import { SKILL_IDS } from '../content/skills.ts';
import { EVOLVED_KINDS, RECRUITS, SLIME_KINDS, SQUAD_COUNT, TARGETING_RULES } from '../content/slimes.ts';
import { BUILDABLE_KINDS } from '../content/structures.ts';
import type { Refusal } from '../content/text.ts';
import { TRAINING_IDS } from '../content/training.ts';
import { TRIAL_OUTCOMES, VAULT_WARES } from '../content/vault.ts';
import { COSMETIC_IDS, TINT_IDS } from '../content/wardrobe.ts';

/** As a `count`, this means "as many as I can afford". */
export const MAX_COUNT = 1000;
/** The most structures that one command builds. */
export const MAX_ROW = 40;
/** Limits of a Foreman's plan: the letters of its name, and the slimes of each kind. */
export const MAX_PLAN_NAME = 24;
export const MAX_PLANNED = 500;
/** The most letters that the Pedlar will listen to. */
export const MAX_SPEECH = 40;

/** More babies than any bonuses make a clutch. */
export const MAX_CLUTCH = 8;

const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const id = whole(1, 0x7fffffff);
const ids = v.pipe(v.array(id), v.maxLength(MAX_COUNT));
const coordinate = v.pipe(v.number(), v.minValue(-100_000), v.maxValue(100_000));
const point = v.object({ x: coordinate, y: coordinate });
const tilt = whole(-FULL_TILT, FULL_TILT);
/** Buys as many as it can, up to this, and is refused only if that is none. */
const count = whole(1, MAX_COUNT);
/** The total that the player was shown. With it, a purchase that would cost anything else is refused. */
const price = v.optional(v.pipe(v.number(), v.finite(), v.minValue(0)));
const banner = whole(0, BANNER_COUNT - 1);
const nest = whole(0, HERD.mostNests - 1);
/** The stud to let go, where the herd is full. */
const replace = v.optional(id);
const planIndex = whole(0, FOREMAN_PLANS - 1);

export const PlanSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(MAX_PLAN_NAME)),
  army: v.object(recordOf(SLIME_KINDS, () => whole(0, MAX_PLANNED))),
  skills: v.pipe(v.array(v.picklist(SKILL_IDS)), v.maxLength(SKILL_IDS.length)),
  /** Whether the Foreman also buys pens, training and abilities. */
  upgrades: v.boolean(),
  /** One from the herd book, for the Foreman to breed towards. */
  breed: v.optional(v.picklist(BREED_IDS)),
});
export type Plan = v.InferOutput<typeof PlanSchema>;

const command = <const Type extends string, const Entries extends v.ObjectEntries>(type: Type, entries: Entries) =>
  v.object({ type: v.literal(type), ...entries });

/** Everything that a player, a bot or a replay can do. */
export const CommandSchema = v.variant('type', [
  // Hands
  command('move', { ids, to: point }),
  command('dismiss', { ids }), // Back to the formation.
  // Plants a squad's banner, the first's unless told. With null the first places itself, and any other joins the rest.
  command('flag', { to: v.nullable(point), squad: v.optional(banner) }),
  command('enlist', { ids, squad: banner }),
  command('balance', {}), // Evens out the squads, kind by kind.
  command('recruitTo', { squad: v.nullable(banner) }), // With null, each recruit joins the smallest.
  command('scatter', {}),
  command('mark', { id }),
  command('collect', { ids }),
  command('cursor', { at: v.nullable(point) }),
  /** Without `at` it aims by itself. */
  command('cast', { ability: v.picklist(ABILITY_IDS), at: v.optional(point) }),
  command('squad', { squad: whole(0, SQUAD_COUNT - 1), ids }),
  command('targeting', { kind: v.picklist(SLIME_KINDS), rule: v.picklist(TARGETING_RULES) }),
  // The hero. It runs `along` a direction, as a key or a stick points, or `after` an enemy, or `to` a place. With none, it stops.
  command('steer', { along: v.optional(v.object({ x: tilt, y: tilt })), after: v.optional(id), to: v.optional(point) }),
  command('heroStud', { stud: id }),
  command('power', { power: v.picklist(HERO_POWERS) }),
  // The army
  command('buy', { kind: v.picklist(RECRUITS), count, at: v.optional(point), price }),
  command('evolve', { to: v.picklist(EVOLVED_KINDS), count, ids: v.optional(ids), price }),
  command('merge', { count, ids: v.optional(ids) }),
  command('release', { ids }),
  command('restock', {}),
  command('autoRestock', { on: v.boolean() }),
  // The herd. With null for a wild slime or a baby, none is kept.
  command('adopt', { choice: v.nullable(whole(0, 2)), replace }),
  command('pair', { nest, studs: v.pipe(v.array(id), v.maxLength(2)) }), // With none, the nest is emptied.
  command('keep', { nest, baby: v.nullable(whole(0, MAX_CLUTCH - 1)), replace }),
  command('lead', { squad: banner, stud: id, price }),
  command('releaseStud', { stud: id }),
  command('nameStud', { stud: id, name: v.pipe(v.string(), v.maxLength(MAX_STUD_NAME)) }),
  command('dressStud', { stud: id, hat: v.nullable(v.picklist(HAT_IDS)) }),
  command('pet', { stud: id }),
  command('heirs', { studs: v.pipe(v.array(id), v.maxLength(HERD.mostHeirlooms)) }),
  // The ranch
  command('food', { count, price }),
  command('pen', { price }),
  command('train', { training: v.picklist(TRAINING_IDS), count, price }),
  command('learn', { ability: v.picklist(ABILITY_IDS), price }),
  command('skill', { skill: v.picklist(SKILL_IDS), price }),
  // With `more`, a row: all of it is built, or none.
  command('build', {
    kind: v.picklist(BUILDABLE_KINDS),
    at: point,
    more: v.optional(v.pipe(v.array(point), v.maxLength(MAX_ROW - 1))),
    price,
  }),
  command('upgrade', { id, price }),
  command('relocate', { id, to: point }),
  command('sell', { id }),
  /** Works a winch. */
  command('dropBridge', { id }),
  // Contracts, the Pedlar and the wardrobe
  command('skipContract', {}), // Drops the current lesson, or swaps the contract for another.
  command('skipLessons', {}),
  command('relic', { relic: v.nullable(v.picklist(RELIC_IDS)) }), // With null, he goes without a sale.
  command('cosmetic', { cosmetic: v.picklist(COSMETIC_IDS) }),
  command('say', { words: v.pipe(v.string(), v.maxLength(MAX_SPEECH)) }),
  command('arcadeScore', { cabinet: v.picklist(CABINET_IDS), score: whole(0, 1e9) }),
  command('dress', {
    kind: v.picklist(SLIME_KINDS),
    hat: v.nullable(v.picklist(HAT_IDS)),
    tint: v.nullable(v.picklist(TINT_IDS)),
  }),
  // The King's Trial and the Vault
  command('trial', { outcome: v.picklist(TRIAL_OUTCOMES) }),
  command('vault', { ware: v.picklist(idsOf(VAULT_WARES)) }),
  // The cellar's keepers
  command('ware', { ware: v.picklist(idsOf(KEEPERS_WARES)), on: v.boolean() }),
  command('answer', { question: whole(0, QUIZ.questions - 1), choice: whole(0, QUIZ.choices - 1) }),
  // Waves and defeat
  command('callWave', {}),
  command('tempo', { on: v.boolean() }),
  command('retry', {}),
  command('fallBack', {}),
  command('startOver', {}),
  command('away', { seconds: v.pipe(v.number(), v.finite(), v.minValue(0)) }),
  // Prestige, which like starting over and Ascension leads to the Gene Lab until `beginRun`
  command('prestige', {}),
  command('oath', { oath: v.picklist(OATH_IDS), on: v.boolean() }),
  command('loadout', { abilities: v.pipe(v.array(v.picklist(ABILITY_IDS)), v.maxLength(LOADOUT.abilities)) }), // With none, all.
  command('chooseMap', { map: v.picklist(PLAYED_MAPS) }),
  command('beginRun', {}),
  command('gene', { gene: v.picklist(GENE_IDS), price }),
  command('keystone', { keystone: v.nullable(v.picklist(KEYSTONE_IDS)) }),
  command('keepsake', { relic: v.picklist(RELIC_IDS) }),
  command('buySlot', { price }),
  command('fillSlot', { slot: whole(0, SLOT_CROWNS.length - 1), gene: v.nullable(v.picklist(GENE_IDS)) }),
  command('openPath', { path: v.picklist(PATHS), price }),
  command('ascend', { mutation: v.nullable(v.picklist(MUTATION_IDS)) }), // Null only when all are owned.
  command('savePlan', { index: planIndex, plan: PlanSchema }),
  command('foreman', { plan: v.nullable(planIndex) }),
  // A challenge is played in a world of its own, and the page brings the win home.
  command('claimChallenge', { challenge: v.picklist(CHALLENGE_IDS) }),
  command('standingOrder', { order: v.picklist(STANDING_ORDERS), on: v.boolean() }),
]);

export type Command = v.InferOutput<typeof CommandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
export type Verdict = { ok: true } | { ok: false; reason: Refusal };

const FREQUENT: readonly Command['type'][] = ['cursor', 'collect', 'move', 'dismiss', 'flag', 'mark', 'steer'];

/** These may come many times a second, so they take a cheap path through the rules, and wait for the next save. */
export const isFrequent = (type: Command['type']): boolean => FREQUENT.includes(type);
