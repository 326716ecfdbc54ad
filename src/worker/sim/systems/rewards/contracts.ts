import { CONTRACT_IDS, CONTRACT_RULES, CONTRACTS, LESSON_IDS, LESSONS } from '../../../../content/contracts.ts';
import { notify } from '../../effects/events.ts';
import { settleForGood } from '../../effects/lasting.ts';
import { grant } from '../../effects/purse.ts';
import { count } from '../../effects/statistics.ts';
import { contractProgress, contractReward, ranchAllows, wavesAllow } from '../../formulas/contracts.ts';
import { progressOf } from '../../formulas/goals.ts';
import { currentLesson, meetsNeed } from '../../formulas/lessons.ts';
import { below, createStream } from '../../maths/random.ts';
import type { Contract } from '../../state/run.ts';
import type { World } from '../../state/world.ts';

/** Streams are numbered down from here, clear of the waves', combat's and the Pedlar's. */
const FIRST_TOPIC = -10_000;

export function drawContract(world: World): void {
  const { run } = world;
  const number = (run.contract?.number ?? 0) + 1;
  const fitting = CONTRACT_IDS.filter(
    (id) => id !== run.contract?.id && run.wave >= CONTRACTS[id].fromWave && meetsNeed(world, CONTRACTS[id].needs),
  )
    .map((id): Contract => {
      const { statistic, base, perWave } = CONTRACTS[id];
      const amount = Math.round(base + perWave * Math.min(run.wave, CONTRACT_RULES.lastGrowingWave));
      return { id, number, wave: run.wave, from: run.statistics[statistic], amount };
    })
    .filter((contract) => ranchAllows(world, contract) && wavesAllow(world, contract));
  run.contract = fitting[below(createStream(run.seed, FIRST_TOPIC - number), fitting.length)] ?? null;
}

/** At each break, a contract that the waves to come can no longer fill gives way. */
export function reviewContract(world: World): void {
  const { contract } = world.run;
  if (contract && !wavesAllow(world, contract)) drawContract(world);
}

/** A lesson that the player has run ahead of is dropped without a word. One of the herd's is closed by doing it, yet pays. */
function checkLessons(world: World): void {
  const { profile } = world;
  const current = currentLesson(world);
  for (let at = 0; at < LESSON_IDS.length; at++) {
    const lesson = LESSON_IDS[at];
    const { goal, tokens, whileHerdHas } = LESSONS[lesson];
    if (profile.lessons.includes(lesson) || progressOf(profile.statistics, goal) < 1) continue;
    profile.lessons.push(lesson);
    if (lesson !== current && !whileHerdHas) continue;
    settleForGood(world, tokens);
    notify(world, { type: 'contractDone', reward: { tokens }, lesson: true });
  }
}

/** A challenge has its own goal, and a rule that could make a contract impossible. */
export function checkContract(world: World): void {
  if (world.profile.challenge) return;
  const { contract, wave, phase } = world.run;
  checkLessons(world);
  if (phase === 'lab' || currentLesson(world)) return;
  if (contract && contractProgress(world, contract) >= contract.amount) {
    const reward = contractReward(world, contract);
    grant(world, reward);
    count(world, 'contracts');
    notify(world, { type: 'contractDone', reward });
    drawContract(world);
  } else if (
    !contract ||
    Math.abs(wave - contract.wave) >= CONTRACT_RULES.lapseWaves ||
    !ranchAllows(world, contract)
  ) {
    drawContract(world);
  }
}
