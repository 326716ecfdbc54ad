import { asPercent, asTimes, inWords } from '../blurbs.ts';
import { BREED_IDS, BREEDS } from '../breeds.ts';
import type { Described } from '../catalogue.ts';
import { TOP_RANK } from '../genomes.ts';
import { HERD } from '../herd.ts';
import { HERO } from '../hero.ts';
import type { IconName } from '../icons.ts';
import { MASON, type PrizeId } from '../prizes.ts';
import { CHALLENGES, type ChallengeId, STRAGGLERS } from './challenges.ts';

export interface ChallengeWords extends Described {
  icon: IconName;
  advice: string;
}

const { tenSlimes, noPen } = CHALLENGES;

// biome-ignore format: a table reads best one row to an entry
export const CHALLENGE_WORDS: Record<ChallengeId, ChallengeWords> = {
  ranchersOnly: { name: 'Ranchers Only', icon: 'slime-rancher', blurb: `Your army is all Ranchers, and none can merge or evolve. ${HERO.name} helps, once freed.`, advice: 'They hit often, so every strain counts for more. Spend essence on breeds and Haste.' },
  potLuck: { name: 'Pot Luck', icon: 'ui-dice', blurb: 'At every break a clutch is chosen for you, and each squad becomes one of its babies.', advice: 'Some baby always answers the coming wave. Send its squad to the lane that needs it.' },
  tenSlimes: { name: 'The Magnificent Ten', icon: 'slime-elite', blurb: `You have ${inWords(tenSlimes.rules.room ?? 0)} slimes, however large the pen. ${HERO.name}, once freed, is not counted.`, advice: 'A tower’s crew is one of them. Find ground that the coil passes, and passes again.' },
  noPen: { name: 'No Pen', icon: 'ui-pen', blurb: `The pen is shut: no Breeders, babies, nests or rent. Up to ${noPen.rules.room} slimes sleep rough.`, advice: 'Live off the land: restore outposts, break chests and call waves early.' },
  oneSquad: { name: 'One Squad', icon: 'ui-flag', blurb: 'The whole army follows one banner, and nobody can be posted apart.', advice: 'Waves come from each side in turn. Towers can hold the lane that you are not on.' },
  allFly: { name: 'Pigs Might Fly', icon: 'trait-flying', blurb: 'Every enemy but a boss flies, over blockers and barriers alike.', advice: 'You have one Gale stud. Crystals, Arrow Towers and high ground hit squarely too.' },
  towersOnly: { name: 'Stone and Mortar', icon: 'structure-cannonTower', blurb: `Towers do the fighting. Slimes block and cast, but strike only a wave’s last ${inWords(STRAGGLERS)}.`, advice: 'Build before the first wave. A tower’s damage is a share of the army’s, so keep recruiting.' },
  outposts: { name: 'Not One Turnip', icon: 'ui-heart', blurb: 'An enemy that reaches any outpost takes a heart from the house.', advice: 'Meet every lane far out, and read the forecast before each wave.' },
  stampede: { name: 'The Long Stampede', icon: 'ui-stampede', blurb: 'No enemy stops to fight. They all run for the house.', advice: 'Make the way long with barriers, and slow with Rime and Frost Towers.' },
  sealedOrders: { name: 'Sealed Orders', icon: 'ui-lock', blurb: 'Once a fight begins you can only watch. Abilities cast themselves, and drops are collected.', advice: 'The gates move at every break. Pause then, and take your time.' },
  spellsOnly: { name: 'Hocus Pocus', icon: 'ability-vortex', blurb: `You have every ability, charging in seconds, and no towers. Slimes strike only a wave’s last ${inWords(STRAGGLERS)}.`, advice: 'Let blockers gather a crowd, then aim. Focus makes every cast stronger.' },
  noRecruits: { name: 'The Last Company', icon: 'slime-veteran', blurb: 'No recruit will come. Whoever falls is gone for good.', advice: 'Pull the hurt back, scatter from every warning, and let the bridges do the killing.' },
};

function movesOf(prize: PrizeId): string {
  const names = BREED_IDS.filter((id) => BREEDS[id].prize === prize).map((id) => BREEDS[id].name);
  return `${names.slice(0, -1).join(', ')} and ${names.at(-1)} each get a reaction.`;
}

// biome-ignore format: a table reads best one row to an entry
export const PRIZE_WORDS: Record<PrizeId, Described & { icon: IconName }> = {
  pantryMoves: { icon: 'strain-honey', name: 'Pantry Recipes', blurb: movesOf('pantryMoves') },
  nightMoves: { icon: 'strain-moon', name: 'Night School', blurb: movesOf('nightMoves') },
  earlySignatures: { icon: 'ui-skill', name: 'Prodigies', blurb: `Purebreds have their signature move at rank ${TOP_RANK - 1}.` },
  nest: { icon: 'ui-nest', name: 'The Spare Nest', blurb: `One more nest from the start of every run, up to ${inWords(HERD.mostNests)} in all.` },
  relicChoice: { icon: 'ui-pedlar', name: 'Under the Counter', blurb: 'The Pedlar shows one more relic.' },
  earlyPower: { icon: 'hero-conker', name: 'A Hero’s Knack', blurb: 'The hero’s first choice offers a fourth power.' },
  latePower: { icon: 'hero-whip', name: 'A Hero’s Secret', blurb: 'The hero’s second choice offers a fourth power.' },
  galeTower: { icon: 'structure-galeTower', name: 'The Windmill', blurb: 'A tower that blows enemies back, and grounds flyers.' },
  ballistaTower: { icon: 'structure-ballistaTower', name: 'The Ballista', blurb: 'A tower whose bolts go far, through armour and through a file.' },
  nursemaid: { icon: 'ui-egg', name: 'The Nursemaid', blurb: 'A standing order: keeps the best baby of each clutch, and leaves rare coats to you.' },
  mason: { icon: 'ui-foreman', name: 'The Mason', blurb: `A standing order: builds and raises towers and outposts near your banners, for up to ${asPercent(MASON.purseShare)} of the purse at a time.` },
  bugler: { icon: 'ui-rally', name: 'The Bugler', blurb: 'A standing order: casts each ability when a crowd or a boss is in reach.' },
};

/** What the challenge gives to make up for its rule, if anything. */
export function mightOf(id: ChallengeId): string | null {
  const factor = (wanted: string) =>
    1 + (CHALLENGES[id].modifiers?.find(({ stat }) => stat === wanted)?.percent ?? 0) / 100;
  const [slimes, towers] = [factor('damage'), factor('towerPower')];
  const gifts = [
    ...(slimes > 1 ? [`Slimes have +${asPercent(slimes - 1)} HP and damage.`] : []),
    ...(towers > 1 ? [`Towers hit ${asTimes(towers)} as hard.`] : []),
  ];
  return gifts.join(' ') || null;
}
