import { ABILITY_ESSENCE, type AbilityId } from '../../../content/abilities.ts';
import { type Currency, capOf, FOOD } from '../../../content/economy.ts';
import {
  GENES,
  type GeneId,
  genePrice,
  MIN_PEN_COST,
  PATH_CROWNS,
  type Path,
  SLOT_CROWNS,
  SLOTS_ON_SALE,
} from '../../../content/genes.ts';
import { compound } from '../../../content/growth.ts';
import { isLeftBehind } from '../../../content/loadout.ts';
import { PENS } from '../../../content/ranch.ts';
import { SKILLS, type SkillId } from '../../../content/skills.ts';
import { EVOLUTIONS, type EvolvedKind, RECRUIT_TOKENS, type Recruit, SLIME } from '../../../content/slimes.ts';
import { startAfter } from '../../../content/starts.ts';
import { type BuildableKind, MAX_STRUCTURES, STRUCTURE, STRUCTURES } from '../../../content/structures.ts';
import { TOWER_KINDS, TOWERS } from '../../../content/towers.ts';
import { TRAINING, type TrainingId, trainingPrice } from '../../../content/training.ts';
import type { UnlockId } from '../../../content/unlocks.ts';
import { MAX_COUNT } from '../../../protocol/commands.ts';
import { eatersAmong } from '../../../protocol/lots.ts';
import type { World } from '../state/world.ts';
import { roomLeft, rowsOfKind } from './army.ts';
import { prizesOf, rulesOf } from './challenges.ts';
import type { Ware } from './lots.ts';
import { priceOfLevel, rowsOfRole, upgradePrice } from './structures.ts';

const PEN_UNLOCKS = ['pen1', 'pen2', 'pen3', 'pen4', 'pen5'] as const;

function ware(currency: Currency, owned: number, price: number | Ware['priceOf'], terms: Partial<Ware> = {}): Ware {
  const priceOf = typeof price === 'number' ? () => price : price;
  return { currency, owned, priceOf, lockedBy: null, limit: MAX_COUNT, soldOut: 'maxed', ...terms };
}

const unless = ({ run }: World, unlock: UnlockId): UnlockId | null => (run.unlocks.includes(unlock) ? null : unlock);

const barredIf = (barred: boolean | undefined): Partial<Ware> =>
  barred ? { lockedBy: null, limit: 0, soldOut: 'challenge' } : {};

/** The Gene Lab opens with the first prestige, or with the first genes from starting over. */
export const labIsOpen = ({ profile }: World): boolean => profile.statistics.genesEarned > 0;

export const recruitWare = (world: World, kind: Recruit): Ware =>
  ware('tokens', world.figures[SLIME[kind]].count, RECRUIT_TOKENS[kind], {
    lockedBy: kind === 'warrior' ? unless(world, 'shop') : null,
    limit: roomLeft(world),
    soldOut: 'penFull',
    ...barredIf(rulesOf(world).noRecruits ?? rulesOf(world).barred?.includes(kind)),
  });

/** The slimes that can take a food, cheapest first: all of them, or those among `ids`. */
export const eatersOf = (world: World, to: EvolvedKind, ids?: readonly number[]) =>
  eatersAmong(to, (kind) => rowsOfKind(world, SLIME[kind], ids));

export function evolutionWare(world: World, to: EvolvedKind, eaters = eatersOf(world, to)): Ware {
  const [listPrice] = Object.values(EVOLUTIONS[to].from);
  return ware('essence', world.figures[SLIME[to]].count, (bought) => eaters[bought]?.essence ?? listPrice, {
    lockedBy: unless(world, to),
    limit: eaters.length,
    soldOut: 'noCandidate',
    ...barredIf(rulesOf(world).barred?.includes(to)),
  });
}

export function foodWare(world: World): Ware {
  const { foodBought, purse } = world.run;
  const priceOf = (bought: number) => Math.round(FOOD.tokens * compound(FOOD.growth, foodBought + bought));
  return ware('tokens', foodBought, priceOf, {
    lockedBy: unless(world, 'shop'),
    limit: Math.floor((capOf('essence', world.profile.cores) - purse.essence) / FOOD.essence),
    soldOut: 'purseFull',
  });
}

export function penWare(world: World): Ware {
  const level = world.run.penLevel;
  if (level === PENS.length - 1) return ware('tokens', level, 0, { limit: 0 });
  const price = Math.round(PENS[level + 1].tokens * Math.max(MIN_PEN_COST, world.stats.penCost));
  return ware('tokens', level, price, {
    lockedBy: unless(world, PEN_UNLOCKS[level]),
    limit: 1,
    ...barredIf(rulesOf(world).noPen),
  });
}

export function trainingWare(world: World, id: TrainingId): Ware {
  const level = world.run.training[id];
  // Focus only strengthens abilities, so it waits for them.
  const lockedBy = unless(world, 'upgrades') ?? (id === 'power' ? unless(world, 'abilities') : null);
  return ware(TRAINING[id].currency, level, (bought) => trainingPrice(id, level + bought), { lockedBy });
}

export function abilityWare(world: World, id: AbilityId): Ware {
  const owned = world.run.abilities[id].owned ? 1 : 0;
  if (isLeftBehind(world.profile.loadout, id))
    return ware('essence', owned, ABILITY_ESSENCE, { limit: 0, soldOut: 'leftBehind' });
  return ware('essence', owned, ABILITY_ESSENCE, { lockedBy: unless(world, 'abilities'), limit: 1 - owned });
}

export function skillWare(world: World, id: SkillId): Ware {
  const { skills } = world.run;
  const owned = skills.includes(id) ? 1 : 0;
  const reachable = SKILLS[id].requires.every((required) => skills.includes(required));
  return ware('points', owned, SKILLS[id].points, {
    lockedBy: unless(world, 'skills'),
    limit: reachable ? 1 - owned : 0,
    soldOut: reachable ? 'maxed' : 'prerequisite',
  });
}

function awaitsPrize({ profile }: World, kind: BuildableKind): boolean {
  const tower = TOWER_KINDS.find((one) => one === kind);
  const prize = tower && TOWERS[tower].prize;
  return prize !== undefined && !prizesOf(profile).includes(prize);
}

export function structureWare(world: World, kind: BuildableKind): Ware {
  const { role } = STRUCTURES[kind];
  const standing = rowsOfRole(world, role);
  const most = role === 'tower' ? world.field.pads.length : role === 'barrier' ? world.stats.barriers : MAX_STRUCTURES;
  const { currency, amount } = priceOfLevel(world, kind, 1);
  return ware(currency, standing.filter((row) => world.structures.kind[row] === STRUCTURE[kind]).length, amount, {
    lockedBy: unless(world, role === 'tower' ? 'towers' : 'shop'),
    limit: Math.max(0, most - standing.length),
    soldOut: role === 'tower' ? 'noPad' : 'tooManyStructures',
    ...(awaitsPrize(world, kind) && { limit: 0, soldOut: 'locked' }),
    ...barredIf(role === 'tower' && rulesOf(world).noTowers),
  });
}

/** The next level of a structure or an outpost. */
export function upgradeWare(world: World, row: number): Ware {
  const next = upgradePrice(world, row);
  return ware(next?.currency ?? 'tokens', world.structures.level[row], next?.amount ?? 0, { limit: next ? 1 : 0 });
}

export function geneWare(world: World, id: GeneId): Ware {
  const { geneLevels } = world.profile;
  const reachable = GENES[id].requires.every((required) => geneLevels[required] > 0);
  return ware('genes', geneLevels[id], genePrice(id, geneLevels[id]), {
    limit: reachable && geneLevels[id] < GENES[id].maxLevel ? 1 : 0,
    soldOut: reachable ? 'maxed' : 'prerequisite',
  });
}

export function slotWare(world: World): Ware {
  const owned = world.profile.slots.length;
  return ware('crowns', owned, SLOT_CROWNS[owned] ?? 0, {
    limit: labIsOpen(world) && owned < SLOTS_ON_SALE ? 1 : 0,
    soldOut: labIsOpen(world) ? 'maxed' : 'locked',
  });
}

/** Whether every life to come has the path from its start, and this one has it already. */
function isOpenForGood({ profile, run }: World, path: Path): boolean {
  if (profile.paths.includes(path) || profile.geneLevels[`${path}Path`] > 0) return true;
  const startsOpen = (prestiges: number) => startAfter(prestiges).unlocks.includes(path);
  return startsOpen(profile.prestiges) || (run.unlocks.includes(path) && startsOpen(profile.prestiges + 1));
}

export function pathWare(world: World, path: Path): Ware {
  return ware('crowns', world.profile.paths.includes(path) ? 1 : 0, PATH_CROWNS, {
    lockedBy: unless(world, 'prestige'),
    limit: isOpenForGood(world, path) ? 0 : 1,
  });
}
