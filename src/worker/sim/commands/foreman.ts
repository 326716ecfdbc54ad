import { ABILITIES, ABILITY_IDS } from '../../../content/abilities.ts';
import { recordOf } from '../../../content/catalogue.ts';
import { EVOLUTIONS, EVOLVED_KINDS, RECRUITS, SLIME, SLIME_KINDS, type SlimeKind } from '../../../content/slimes.ts';
import { TRAINING_IDS } from '../../../content/training.ts';
import { MAX_COUNT, MAX_PLANNED, type Plan } from '../../../protocol/commands.ts';
import { refresh } from '../effects/settle.ts';
import { capacityOf, countOf, roomLeft, rowsOfKind } from '../formulas/army.ts';
import { isTurn } from '../formulas/time.ts';
import { penWare, trainingWare } from '../formulas/wares.ts';
import type { World } from '../state/world.ts';
import { buySlimes, evolve, merge } from './army.ts';
import { breedTowards } from './foreman-herd.ts';
import { buyPen, learnAbility, learnSkill, train } from './ranch.ts';

const ROUND_TICKS = 15;
const FINAL_KINDS = EVOLVED_KINDS.filter((kind) => 'veteran' in EVOLUTIONS[kind].from);
const PLAIN_RECRUITS = RECRUITS.filter((kind) => kind !== 'warrior');

const owned = (world: World, ...kinds: SlimeKind[]): number =>
  kinds.reduce((sum, kind) => sum + rowsOfKind(world, SLIME[kind]).length, 0);

/** The plan that would rebuild this ranch. */
export function planOf(world: World, name: string): Plan {
  const army = recordOf(SLIME_KINDS, (kind) =>
    Math.min(MAX_PLANNED, owned(world, kind) + countOf(world.run.fallen, kind)),
  );
  return { name, army, skills: [...world.run.skills], upgrades: true };
}

/** Builds the plan's army, in proportion while the pen is too small for all of it. */
function buyArmy(world: World, { army }: Plan): void {
  const planned = SLIME_KINDS.reduce((sum, kind) => sum + army[kind], 0);
  const share = Math.min(1, capacityOf(world) / Math.max(1, planned));
  const short = (...kinds: SlimeKind[]) =>
    Math.min(MAX_COUNT, Math.round(kinds.reduce((sum, kind) => sum + army[kind], 0) * share) - owned(world, ...kinds));
  const warriorLine = ['warrior', 'veteran', ...FINAL_KINDS] as const;

  for (const to of FINAL_KINDS) if (short(to) > 0) evolve(world, { to, count: short(to) });
  if (short('veteran', ...FINAL_KINDS) > 0) evolve(world, { to: 'veteran', count: short('veteran', ...FINAL_KINDS) });
  if (short(...warriorLine) > 0 && roomLeft(world) === 0 && short('rancher') <= -5) merge(world, { count: 1 });
  if (short(...warriorLine) > 0) buySlimes(world, { kind: 'warrior', count: short(...warriorLine) });
  for (const kind of PLAIN_RECRUITS) if (short(kind) > 0) buySlimes(world, { kind, count: short(kind) });
}

function buyUpgrades(world: World): void {
  buyPen(world, {});
  const pen = penWare(world);
  const savingForPen = pen.lockedBy === null && pen.limit > 0;
  for (const training of TRAINING_IDS) {
    const { currency, priceOf } = trainingWare(world, training);
    // Training takes only what the army and the next pen will not miss.
    const budget = currency === 'tokens' && savingForPen ? pen.priceOf(0) / 12 : world.run.purse.tokens;
    const spare = currency === 'tokens' ? budget : world.run.purse.essence / 3;
    if (priceOf(0) <= spare) train(world, { training, count: 1 });
  }
  for (const ability of ABILITY_IDS) {
    if (owned(world, ...ABILITIES[ability].casters) > 2) learnAbility(world, { ability });
  }
}

/** Twice a second the Foreman buys towards the active plan, at the prices and under the rules that the player has. */
export function runForeman(world: World): void {
  const { profile, run } = world;
  const plan = profile.activePlan === null ? null : profile.plans[profile.activePlan];
  if (!plan || !isTurn(world, 0, ROUND_TICKS)) return;
  for (const skill of plan.skills) if (learnSkill(world, { skill }) === 'points') break;
  if (plan.breed && run.phase !== 'fight') breedTowards(world, plan.breed);
  buyArmy(world, plan);
  if (plan.upgrades && (roomLeft(world) === 0 || run.purse.tokens > 500)) buyUpgrades(world);
  refresh(world);
}
