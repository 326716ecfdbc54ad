import { safeParse } from 'valibot';
import { type Command, CommandSchema, isFrequent, type Verdict } from '../../../protocol/commands.ts';
import { workOutFigures } from '../effects/figures.ts';
import { checkGoals } from '../effects/goals.ts';
import { wearBreeds } from '../effects/herd.ts';
import { refresh, settle } from '../effects/settle.ts';
import { forbids } from '../formulas/challenges.ts';
import { isHorde } from '../formulas/ground.ts';
import { isLive } from '../formulas/time.ts';
import type { World } from '../state/world.ts';
import { readyAbilities } from '../systems/abilities/charging.ts';
import { restock } from '../systems/army/restock.ts';
import { payTimeAway } from '../systems/economy/income.ts';
import { checkRewards } from '../systems/rewards/check.ts';
import { runTriggers } from '../systems/triggers/run.ts';
import { fallBack, retry } from '../systems/waves/outcome.ts';
import { callWave } from '../systems/waves/schedule.ts';
import { reportScore } from './arcade.ts';
import { buySlimes, evolve, merge, release, setAutoRestock } from './army.ts';
import { cast } from './cast.ts';
import { claimChallenge, setStandingOrder } from './challenges.ts';
import { skipContract, skipLessons } from './contracts.ts';
import type { Handler } from './handler.ts';
import { collect, dismiss, formSquad, mark, move, moveCursor, scatter, setTargeting } from './hands.ts';
import { adopt, chooseHeirs, dressStud, keep, leadSquad, nameStud, pair, pet, releaseStud } from './herd.ts';
import { breedHero, choosePower, steer } from './hero.ts';
import { answer, useWare } from './keepers.ts';
import { buyGene, buySlot, chooseKeepsake, chooseKeystone, fillSlot, openPath, savePlan, setForeman } from './lab.ts';
import { setLoadout } from './loadout.ts';
import { swear } from './oaths.ts';
import { buyCosmetic, dress, say, takeRelic } from './pedlar.ts';
import { ascend, beginRun, chooseMap, prestige, startOver } from './prestige.ts';
import { buyFood, buyPen, learnAbility, learnSkill, setTempo, train } from './ranch.ts';
import { balanceSquads, enlist, plantFlag, setRecruitTo } from './squads.ts';
import { build, relocate, sell, upgrade } from './structures.ts';
import { buyFromVault, endTrial } from './trial.ts';
import { dropBridge } from './winch.ts';

type Handlers = { [Type in Command['type']]: Handler<Type> };

/** These need a ranch where time passes. */
const ON_THE_FIELD = {
  move,
  dismiss,
  flag: plantFlag,
  enlist,
  balance: balanceSquads,
  recruitTo: setRecruitTo,
  scatter,
  mark,
  collect,
  cast,
  squad: formSquad,
  buy: buySlimes,
  evolve,
  merge,
  release,
  restock,
  adopt,
  pair,
  keep,
  lead: leadSquad,
  releaseStud,
  pet,
  food: buyFood,
  pen: buyPen,
  train,
  learn: learnAbility,
  skill: learnSkill,
  build,
  upgrade,
  relocate,
  sell,
  dropBridge,
  callWave,
  relic: takeRelic,
  cosmetic: buyCosmetic,
  say,
  skipContract,
  steer,
  heroStud: breedHero,
  power: choosePower,
} satisfies Partial<Handlers>;

const HANDLERS: Handlers = {
  ...ON_THE_FIELD,
  cursor: moveCursor,
  targeting: setTargeting,
  autoRestock: setAutoRestock,
  tempo: setTempo,
  retry,
  fallBack,
  startOver,
  away: payTimeAway,
  prestige,
  chooseMap,
  beginRun,
  gene: buyGene,
  buySlot,
  keystone: chooseKeystone,
  keepsake: chooseKeepsake,
  fillSlot,
  openPath,
  ascend,
  savePlan,
  foreman: setForeman,
  trial: endTrial,
  vault: buyFromVault,
  claimChallenge,
  standingOrder: setStandingOrder,
  skipLessons,
  nameStud,
  dressStud,
  heirs: chooseHeirs,
  dress,
  arcadeScore: reportScore,
  oath: swear,
  loadout: setLoadout,
  ware: useWare,
  answer,
};

/** A Horde is only steered: nothing is bought, bred or begun again. */
// biome-ignore format: one line
const IN_A_HORDE: readonly Command['type'][] = ['move', 'dismiss', 'flag', 'enlist', 'balance', 'mark', 'cast', 'squad', 'targeting', 'dropBridge', 'cursor'];

/** So that a paused game answers at once. A frequent command changes no bonus and moves no body, unless by a trigger. */
function followUp(world: World, type: Command['type']): void {
  const triggered = runTriggers(world);
  wearBreeds(world);
  checkGoals(world);
  checkRewards(world);
  if (isFrequent(type) && !triggered) {
    workOutFigures(world);
    return;
  }
  refresh(world);
  settle(world);
  readyAbilities(world);
}

/** The only way into the simulation from outside. It takes anything, and trusts nothing. */
export function apply(world: World, input: unknown): Verdict {
  const parsed = safeParse(CommandSchema, input);
  if (!parsed.success) return { ok: false, reason: 'malformed' };
  const command = parsed.output;
  if (isHorde(world) && !IN_A_HORDE.includes(command.type)) return { ok: false, reason: 'horde' };
  if (forbids(world, command)) return { ok: false, reason: 'challenge' };
  const handler = HANDLERS[command.type] as Handler<Command['type']>;
  const reason = command.type in ON_THE_FIELD && !isLive(world) ? 'notNow' : handler(world, command);
  if (reason) return { ok: false, reason };
  if (command.type !== 'cursor') followUp(world, command.type);
  return { ok: true };
}
