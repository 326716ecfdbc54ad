import { fillBlurb, inWords } from '../blurbs.ts';
import { type Described, recordOf } from '../catalogue.ts';
import { MAP_MEDALS, MEDAL_IDS, MEDAL_TERMS, type MedalId, type Metal } from './medals.ts';

export const METAL_WORDS: Record<Metal, { name: string; asks: string }> = {
  bronze: { name: 'Bronze', asks: `Beat wave ${MEDAL_TERMS.bronzeWave}` },
  silver: { name: 'Silver', asks: `Beat wave ${MEDAL_TERMS.silverWave}` },
  gold: {
    name: 'Gold',
    asks: `Beat wave ${MEDAL_TERMS.silverWave} with no heart lost, or under ${inWords(MEDAL_TERMS.goldOaths)} Oaths`,
  },
};

const WORDS: Record<MedalId, [name: string, blurb: string]> = {
  'millbrook.bronze': ['Mill Race', '+{passiveIncome} passive tokens.'],
  'millbrook.silver': ['The High Ground', '+{damage} damage from knolls and cliffs.'],
  'millbrook.gold': ['Harvest Home', 'Waves pay {waveReward} more.'],
  'drovers.bronze': ['Hurdle Maker', 'Barriers cost {barrierCost} less.'],
  'drovers.silver': ['Drove Road', 'Slimes move {moveSpeed} faster.'],
  'drovers.gold': ['Right of Common', 'Room for {capacity} more slimes.'],
  'witchRing.bronze': ['Hedge Magic', '+{abilityPower} ability power.'],
  'witchRing.silver': ['Widdershins', 'Abilities take {abilitySeconds} less time to charge.'],
  'witchRing.gold': ['The Coven', 'Reactions and signatures come {moveChance} more often.'],
  'rootcoil.bronze': ['Rising Sap', 'Slimes heal {breakHealing} more at a break.'],
  'rootcoil.silver': ['Bramble Coat', 'Whatever strikes a slime takes {thorns:%} of its damage.'],
  'rootcoil.gold': ['Heartwood', 'The house regrows {amount:words} heart every {every:nth} wave.'],
  'ebbingFords.bronze': ['Slack Water', 'Babies and essence lie {dropLife} longer.'],
  'ebbingFords.silver': ['Beachcomber', '+{essenceDrop} essence from kills.'],
  'ebbingFords.gold': ['Undertow', 'Enemies move {enemySpeed} slower.'],
  'twoLanterns.bronze': ['Night Light', 'Nests warm {nestWarmth} faster.'],
  'twoLanterns.silver': ['Free Passage', 'A squad’s new breed costs {leadCost} less.'],
  'twoLanterns.gold': ['Twin Flames', '+{riseChance:%} chance that like strains rise a rank.'],
  'wanderingGates.bronze': ['Open Door', 'Calling a wave early pays {earlyPay} more.'],
  'wanderingGates.silver': ['Neither Here nor There', '+{dodgeChance:%} chance to dodge.'],
  'wanderingGates.gold': ['The Golden Gate', 'Golden slimes come {goldenSlimeWait:often} as often.'],
  'lastSpans.bronze': ['Weak Link', 'The marked enemy takes {markExposure:%} more damage.'],
  'lastSpans.silver': ['Burnt Bridges', '+{lostHeartDamage:%} damage for each heart that the house lacks.'],
  'lastSpans.gold': ['The Long Drop', 'Kings have {kingHealth} less HP.'],
};

export const MEDAL_WORDS: Record<MedalId, Described> = recordOf(MEDAL_IDS, (id) => ({
  name: WORDS[id][0],
  blurb: fillBlurb(WORDS[id][1], MAP_MEDALS[id]),
}));
