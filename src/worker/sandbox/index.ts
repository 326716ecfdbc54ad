import { safeParse } from 'valibot';
import type { Command, Verdict } from '../../protocol/commands.ts';
import { SANDBOX, SandboxOrderSchema } from '../../protocol/sandbox.ts';
import { ENDS_A_LIFE } from '../replay/recorder.ts';
import { blankSave, type SaveRecorder } from '../replay/save-recorder.ts';
import { worldOfSave } from '../save/index.ts';
import { apply } from '../sim/commands/apply.ts';
import { refresh, settle } from '../sim/effects/settle.ts';
import { isTurn } from '../sim/formulas/time.ts';
import type { World } from '../sim/state/world.ts';
import { step } from '../sim/step.ts';
import { checkSynergies } from '../sim/systems/rewards/synergies.ts';
import { endCountdown, runWave } from '../sim/systems/waves/schedule.ts';
import { beginBout, judgeBout } from './bouts.ts';
import { obey } from './orders.ts';
import { fillPurse, lend, stage } from './stage.ts';

/** The rules look for synergies along with the rewards, of which a sandbox has none. */
const SYNERGY_TICKS = 10;

function callWave(world: World): Verdict {
  if (world.run.phase !== 'break') return { ok: false, reason: 'notNow' };
  beginBout(world);
  world.run.spawned = 0;
  endCountdown(world);
  return { ok: true };
}

function carryOut(world: World, input: unknown): Verdict {
  const order = safeParse(SandboxOrderSchema, input);
  if (order.success) {
    const reason = obey(world, order.output);
    refresh(world);
    settle(world);
    return reason ? { ok: false, reason } : { ok: true };
  }
  const type = (input as Command | null)?.type;
  if (type === 'callWave') return callWave(world);
  return type && (ENDS_A_LIFE.includes(type) || type === 'away')
    ? { ok: false, reason: 'notNow' }
    : apply(world, input);
}

/** A copy of a saved ranch's army, to be played with. It stands in for a recorder, and neither saves nor records. */
export function openSandbox(text: string): SaveRecorder & { apply(input: unknown): Verdict } {
  const world = worldOfSave(text);
  lend(world);
  stage(world, world.run.site.map, Math.min(world.run.wave, SANDBOX.lastWave));
  return {
    world,
    step() {
      if (world.run.phase !== 'break') runWave(world);
      step(world);
      if (isTurn(world, 0, SYNERGY_TICKS)) checkSynergies(world);
      judgeBout(world);
      fillPurse(world);
      settle(world);
    },
    apply(input: unknown) {
      const verdict = carryOut(world, input);
      fillPurse(world);
      return verdict;
    },
    save: blankSave,
    takeSaveUpdate: () => null,
  };
}
