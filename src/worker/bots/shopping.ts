import { ABILITIES, type AbilityId } from '../../content/abilities.ts';
import { middleOf } from '../../content/geometry.ts';
import { RANCHERS_PER_MERGE, RECRUIT_TOKENS, SLIME, type SlimeKind } from '../../content/slimes.ts';
import { type Command, MAX_COUNT } from '../../protocol/commands.ts';
import { capacityOf } from '../sim/formulas/army.ts';
import { penOf } from '../sim/formulas/ground.ts';
import type { Ware } from '../sim/formulas/lots.ts';
import { lotOf, refusalOf } from '../sim/formulas/lots.ts';
import * as wares from '../sim/formulas/wares.ts';
import type { World } from '../sim/state/world.ts';
import type { Build } from './builds.ts';
import { fortify } from './ground.ts';

type Errand = (world: World, build: Build) => Command | null;

const owned = (world: World, kind: SlimeKind): number => world.figures[SLIME[kind]].count;
const canBuy = (world: World, ware: Ware): boolean => refusalOf(world, ware) === null;
const roomWanted = (world: World, build: Build): number =>
  Math.ceil(capacityOf(world) * build.fill) - world.slimes.count;

/** One of a card's three buttons: ×1, ×10 or max, whichever buys the most without going past `wanted`. */
function lotSize(world: World, ware: Ware, wanted: number): number {
  if (lotOf(world, ware, MAX_COUNT).count <= wanted) return MAX_COUNT;
  return wanted >= 10 ? 10 : 1;
}

const learnSkill: Errand = (world, build) => {
  const skill = build.skills.find((id) => !world.run.skills.includes(id));
  return skill && canBuy(world, wares.skillWare(world, skill)) ? { type: 'skill', skill } : null;
};

const recruit: Errand = (world, build) => {
  const { run } = world;
  const room = roomWanted(world, build);
  const wantsRanchers = run.wave <= build.ranchersUntil;
  if (room <= 0) {
    const outgrown = !wantsRanchers && owned(world, 'rancher') >= RANCHERS_PER_MERGE && run.unlocks.includes('shop');
    const canRefill = run.purse.tokens >= (RANCHERS_PER_MERGE - 1) * RECRUIT_TOKENS.warrior;
    return outgrown && canRefill ? { type: 'merge', count: 1 } : null;
  }
  const breedersShort = Math.min(12, Math.round(world.slimes.count * build.breeders)) - owned(world, 'breeder');
  const desperate = run.phase === 'fight' && world.armyDamage === 0;
  const kind = breedersShort > 0 && !desperate ? 'breeder' : wantsRanchers || desperate ? 'rancher' : 'warrior';
  const ware = wares.recruitWare(world, kind);
  if (!canBuy(world, ware)) return null;
  return { type: 'buy', kind, count: lotSize(world, ware, kind === 'breeder' ? Math.min(room, breedersShort) : room) };
};

const enlargePen: Errand = (world, build) =>
  roomWanted(world, build) <= 2 && canBuy(world, wares.penWare(world)) ? { type: 'pen' } : null;

const ABILITY_ORDER: readonly AbilityId[] = ['charge', 'frost', 'vortex', 'sentry', 'bubble', 'shove'];

function nextAbility(world: World, build: Build): AbilityId | undefined {
  if (!build.casts || !world.run.unlocks.includes('abilities')) return undefined;
  const hasCaster = (id: AbilityId) => id === 'sentry' || ABILITIES[id].casters.some((kind) => owned(world, kind) > 0);
  return ABILITY_ORDER.find((id) => !world.run.abilities[id].owned && hasCaster(id));
}

/** Veterans are the best value; then one of each higher kind, the abilities, and more of the rarest kind. */
const spendEssence: Errand = (world, build) => {
  const veteran = wares.evolutionWare(world, 'veteran');
  const worthFeeding = owned(world, 'warrior') > 0 || (world.run.wave < 8 && owned(world, 'rancher') > 0);
  if (worthFeeding && veteran.lockedBy === null) {
    const count = lotSize(world, veteran, owned(world, 'warrior'));
    return canBuy(world, veteran) ? { type: 'evolve', to: 'veteran', count } : null;
  }
  const open = (['elite', 'crystal', 'shadow'] as const).filter(
    (to) =>
      world.run.unlocks.includes(to) &&
      owned(world, 'veteran') > 0 &&
      (build.mix[to] > 0 || !world.run.unlocks.includes('abilities')),
  );
  const [to] = open.sort((a, b) => (owned(world, a) + 0.5) / build.mix[a] - (owned(world, b) + 0.5) / build.mix[b]);
  const ability = to && owned(world, to) === 0 ? undefined : nextAbility(world, build);
  if (ability) return canBuy(world, wares.abilityWare(world, ability)) ? { type: 'learn', ability } : null;
  for (const training of build.casts ? (['haste', 'power'] as const) : (['haste'] as const)) {
    const ware = wares.trainingWare(world, training);
    const cheap = owned(world, 'veteran') === 0 || ware.priceOf(0) <= world.slimes.count * build.drillEssence;
    if (cheap && canBuy(world, ware)) return { type: 'train', training, count: 1 };
  }
  if (!to || !canBuy(world, wares.evolutionWare(world, to))) return null;
  return { type: 'evolve', to, count: world.run.purse.essence > 2000 ? 10 : 1 };
};

const spendTokens: Errand = (world, build) => {
  if (roomWanted(world, build) > 0) return null;
  const { training, unlocks } = world.run;
  const damagePrice = wares.trainingWare(world, 'damage').priceOf(0);
  const food = wares.foodWare(world);
  if (unlocks.includes('veteran') && food.priceOf(0) <= damagePrice * build.foodShare && canBuy(world, food)) {
    return { type: 'food', count: food.priceOf(9) <= damagePrice * build.foodShare ? 10 : 1 };
  }
  const pen = wares.penWare(world);
  const saving = pen.limit > 0 && pen.lockedBy === null;
  const next = training.damage <= training.health + 1 ? 'damage' : 'health';
  const ware = wares.trainingWare(world, next);
  if (!canBuy(world, ware) || (saving && ware.priceOf(0) > pen.priceOf(0) * build.trainingShare)) return null;
  return { type: 'train', training: next, count: 1 };
};

const furnishPen: Errand = (world) => {
  if (owned(world, 'breeder') < 5 || world.run.penLevel < 2) return null;
  const pen = penOf(world);
  for (const [kind, y] of [
    ['toy', pen.bottom - 65],
    ['fountain', pen.bottom - 28],
  ] as const) {
    const ware = wares.structureWare(world, kind);
    if (ware.owned < 2 && canBuy(world, ware))
      return { type: 'build', kind, at: { x: middleOf(pen).x + (ware.owned === 0 ? -115 : 115), y } };
  }
  return null;
};

const ERRANDS = [learnSkill, recruit, enlargePen, spendEssence, furnishPen, fortify, spendTokens];

/** The most useful thing that it can afford and is not saving past, if any. */
export function nextPurchase(world: World, build: Build): Command | null {
  for (const errand of ERRANDS) {
    const command = errand(world, build);
    if (command) return command;
  }
  return null;
}
