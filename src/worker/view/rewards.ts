import { LESSONS } from '../../content/contracts.ts';
import type { ContractView, RewardsView } from '../../protocol/journal.ts';
import { challengeIsWon, prizesOf } from '../sim/formulas/challenges.ts';
import { canSwapContract, contractProgress, contractReward } from '../sim/formulas/contracts.ts';
import { isExhibition } from '../sim/formulas/ground.ts';
import { currentLesson } from '../sim/formulas/lessons.ts';
import * as pedlar from '../sim/formulas/pedlar.ts';
import { oathsAreOpen } from '../sim/formulas/prestige.ts';
import { isOnFixedTerms } from '../sim/state/profile.ts';
import type { World } from '../sim/state/world.ts';

function contractView(world: World): ContractView | null {
  const { contract, phase } = world.run;
  if (isExhibition(world) || phase === 'lab') return null;
  const lesson = currentLesson(world);
  if (lesson) return { type: 'lesson', id: lesson, reward: { tokens: LESSONS[lesson].tokens } };
  if (!contract) return null;
  return {
    type: 'contract',
    id: contract.id,
    done: Math.min(contract.amount, contractProgress(world, contract)),
    amount: contract.amount,
    reward: contractReward(world, contract),
    canSwap: canSwapContract(world),
  };
}

export function rewardsView(world: World): RewardsView {
  const { achievements, bestiary, traitsKnown, relicsKnown, synergiesKnown, wardrobe, outfits, daily } = world.profile;
  const { relics, synergies, oaths, chronicle, raiders, raiderTraits, tally } = world.run;
  const { challenge, challengesWon, standingOrders } = world.profile;
  return {
    daily,
    fixedTerms: isOnFixedTerms(world.profile),
    medals: world.profile.medals,
    challenge: challenge && { id: challenge, won: challengeIsWon(world) },
    challengesWon,
    prizes: prizesOf(world.profile),
    standingOrders,
    contract: contractView(world),
    pedlar: {
      calls: pedlar.callsMade(world),
      waiting: pedlar.callsWaiting(world),
      here: pedlar.pedlarIsHere(world),
      relics: pedlar.relicsOnOffer(world),
      cosmetics: pedlar.cosmeticsOnOffer(world).map((id) => ({ id, tokens: pedlar.priceOfCosmetic(id) })),
      riddle: pedlar.riddleAsked(world),
    },
    relics,
    synergies,
    oaths: oathsAreOpen(world) ? oaths : null,
    journal: {
      achievements,
      bestiary,
      traitsKnown,
      relicsKnown,
      fusionsKnown: world.profile.fusionsKnown,
      tales: world.profile.tales,
      synergiesKnown,
      wardrobe,
      outfits,
      chronicle,
      raiders,
      raiderTraits,
      fallen: tally.slimesLost,
      fallenKinds: [...new Set(world.run.fallen.map(({ kind }) => kind))],
    },
  };
}
