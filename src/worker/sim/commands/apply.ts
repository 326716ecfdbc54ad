import { safeParse } from 'valibot';
import { type Command, CommandSchema, type Verdict } from '../../../protocol/commands.ts';
import { cast } from '../abilities/cast.ts';
import { restock } from '../army/restock.ts';
import { payTimeAway } from '../economy/income.ts';
import { checkGoals } from '../progress/goals.ts';
import { ascend, beginRun, prestige, startOver } from '../progress/prestige.ts';
import { checkRewards } from '../rewards/check.ts';
import { skipContract, skipLessons } from '../rewards/contracts.ts';
import { swear } from '../rewards/oaths.ts';
import { buyCosmetic, dress, say, takeRelic } from '../rewards/pedlar.ts';
import { refresh, settle } from '../settle.ts';
import type { World } from '../state/world.ts';
import { isLive } from '../step.ts';
import { fallBack, retry } from '../waves/outcome.ts';
import { callWave } from '../waves/schedule.ts';
import { buySlimes, evolve, merge, release, setAutoRestock } from './army.ts';
import type { Handler } from './handler.ts';
import { collect, dismiss, formSquad, mark, move, moveCursor, plantFlag, scatter, setTargeting } from './hands.ts';
import { buyGene, buySlot, fillSlot, openPath, savePlan, setForeman } from './lab.ts';
import { buyFood, buyPen, learnAbility, learnSkill, setTempo, train } from './ranch.ts';
import { build, relocate, sell, upgrade } from './structures.ts';

type Handlers = { [Type in Command['type']]: Handler<Type> };

/** These need a ranch where time passes. */
const ON_THE_FIELD = {
  move,
  dismiss,
  flag: plantFlag,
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
  food: buyFood,
  pen: buyPen,
  train,
  learn: learnAbility,
  skill: learnSkill,
  build,
  upgrade,
  relocate,
  sell,
  callWave,
  relic: takeRelic,
  cosmetic: buyCosmetic,
  say,
  skipContract,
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
  beginRun,
  gene: buyGene,
  buySlot,
  fillSlot,
  openPath,
  ascend,
  savePlan,
  foreman: setForeman,
  skipLessons,
  dress,
  oath: swear,
};

/** The only way into the simulation from outside. It takes anything, and trusts nothing. */
export function apply(world: World, input: unknown): Verdict {
  const parsed = safeParse(CommandSchema, input);
  if (!parsed.success) return { ok: false, reason: 'malformed' };
  const command = parsed.output;
  const handler = HANDLERS[command.type] as Handler<Command['type']>;
  const reason = command.type in ON_THE_FIELD && !isLive(world) ? 'notNow' : handler(world, command);
  if (reason) return { ok: false, reason };
  checkGoals(world);
  checkRewards(world);
  refresh(world);
  settle(world);
  return { ok: true };
}
