import { CABINET_IDS, CABINET_PRIZES } from '../../../src/content/arcade.ts';
import { idsOf } from '../../../src/content/catalogue.ts';
import { rightChoice } from '../../../src/content/corks.ts';
import { CHALLENGE_IDS } from '../../../src/content/honours/challenges.ts';
import { MEDAL_IDS } from '../../../src/content/honours/medals.ts';
import { KEEPERS_WARES } from '../../../src/content/keepers.ts';
import { STANDING_ORDERS } from '../../../src/content/prizes.ts';
import { VAULT_WARES } from '../../../src/content/vault.ts';
import type { Command } from '../../../src/protocol/commands.ts';
import { createScenario } from '../../../src/worker/origins/scenarios.ts';
import type { World } from '../../../src/worker/sim/state/world.ts';

/** A bot would take hours to come so far, so its history is written in. */
export function lateRanch(): World {
  const world = createScenario('prestige-ready', 1, 'twoLanterns');
  const { profile } = world;
  Object.assign(profile, { prestiges: 6, genes: 4000, medals: [...MEDAL_IDS], keystone: 'hybridVigour' });
  Object.assign(profile.statistics, { prestiges: 6, genesEarned: 9000, bestWave: 50 });
  Object.assign(profile.cellar, { found: true, trophies: 12, corks: 500 });
  return world;
}

/** What it can claim and buy with that history. The last challenge is left to be played. */
export function belongingsOf({ profile, run }: World): Command[] {
  const [kept, switchedOff] = idsOf(KEEPERS_WARES);
  const [cabinet] = CABINET_IDS;
  const [{ id: stud }] = run.herd.studs;
  return [
    ...CHALLENGE_IDS.slice(0, -1).map((challenge) => ({ type: 'claimChallenge', challenge })),
    { type: 'standingOrder', order: STANDING_ORDERS[0], on: true },
    { type: 'trial', outcome: 'won' },
    ...idsOf(VAULT_WARES).map((ware) => ({ type: 'vault', ware })),
    ...[kept, switchedOff].map((ware) => ({ type: 'ware', ware, on: true })),
    { type: 'ware', ware: switchedOff, on: false },
    { type: 'answer', question: 3, choice: rightChoice(profile.cellar) },
    { type: 'arcadeScore', cabinet, score: CABINET_PRIZES[cabinet][0] },
    { type: 'nameStud', stud, name: 'Crème Brûlée' },
    { type: 'dressStud', stud, hat: CABINET_PRIZES[cabinet][1] },
  ];
}
