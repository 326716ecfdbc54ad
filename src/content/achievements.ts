import { inDigits } from './blurbs.ts';
import { VICTORY_WAVE } from './bosses.ts';
import { BREED_IDS } from './breeds.ts';
import type { Described } from './catalogue.ts';
import { idsOf } from './catalogue.ts';
import { COAT_IDS } from './herd.ts';
import type { IconName } from './icons.ts';
import { PRESTIGE } from './prestige.ts';
import { type Goal, goal, type StatisticId } from './statistics.ts';
import type { CosmeticId } from './wardrobe.ts';

/** A bounty is this share of the pay of the wave in which it is earned. */
export const MEDALS = { bronze: 0.1, silver: 0.25, gold: 0.5 };
export type Medal = keyof typeof MEDALS;

export interface AchievementSpec extends Described {
  icon: IconName;
  /** On the lifetime count. */
  goal: Goal;
  medal: Medal;
  prize?: CosmeticId;
}

/** `#` in a blurb stands for the goal's amount. */
const medalled =
  (medal: Medal) =>
  (name: string, blurb: string, icon: IconName, statistic: StatisticId, atLeast: number, prize?: CosmeticId) =>
    ({
      name,
      blurb: blurb.replace('#', inDigits(atLeast)),
      icon,
      goal: goal(statistic, atLeast),
      medal,
      prize,
    }) satisfies AchievementSpec;
const bronze = medalled('bronze');
const silver = medalled('silver');
const gold = medalled('gold');

// biome-ignore format: a table reads best one row to an entry
export const ACHIEVEMENTS = {
  wave5: bronze('Still Here', 'Clear wave #.', 'ui-swords', 'bestWave', 5, 'party'),
  wave25: silver('Part of the Furniture', 'Clear wave #.', 'ui-swords', 'bestWave', 25),
  wave50: gold('You Can Stop Now', 'Clear wave #.', 'ui-swords', 'bestWave', 50),
  waves200: silver('Seasick', 'Clear # waves.', 'ui-swords', 'wavesCleared', 200),
  flawless12: bronze('Wipe Your Feet', 'Clear # waves with no heart lost.', 'ui-house', 'flawlessWaves', 12),
  flawless150: gold('No Cold Callers', 'Clear # waves with no heart lost.', 'ui-house', 'flawlessWaves', 150),
  closeShave: silver('Meant to Do That', 'Clear a wave on your last heart.', 'ui-heart', 'closeShaves', 1),
  early10: bronze('Is That All?', 'Call # waves early.', 'ui-rush', 'wavesCalledEarly', 10),
  early100: silver('Tapping Your Foot', 'Call # waves early.', 'ui-rush', 'wavesCalledEarly', 100),
  defeat: bronze('Open House', 'Lose the house.', 'ui-heartEmpty', 'defeats', 1),

  kills100: bronze('Unneighbourly', 'Defeat # enemies.', 'ui-swords', 'kills', 100),
  kills2500: silver('Forest Management', 'Defeat # enemies.', 'ui-swords', 'kills', 2_500),
  kills20000: gold('Where Do They All Come From?', 'Defeat # enemies.', 'ui-swords', 'kills', 20_000),
  spiders: silver('A Bigger Glass', 'Defeat # spiders.', 'enemy-spider', 'kills.spider', 1_000),
  wolves: silver('Huff and Puff', 'Defeat # Shadow Wolves.', 'enemy-wolf', 'kills.wolf', 100),
  boars: silver('Boared Stiff', 'Defeat # Thorn Boars.', 'enemy-boar', 'kills.boar', 200),
  moths: silver('Struck Off', 'Defeat # Mender Moths.', 'enemy-moth', 'kills.moth', 75),
  gnats: bronze('Picnic Saved', 'Swat # gnats.', 'enemy-gnat', 'kills.gnat', 500),
  golems: silver('Gravel Merchant', 'Defeat # Bog Golems.', 'enemy-golem', 'kills.golem', 100),
  spitters: bronze('No Spitting', 'Defeat # Spore Spitters.', 'enemy-spitter', 'kills.spitter', 100),
  sacs: bronze('Given the Sac', 'Defeat # Brood Sacs.', 'enemy-broodSac', 'kills.broodSac', 30),
  corrupted: silver('Long Division', 'Defeat # Corrupted Slimes.', 'enemy-corruptedSlime', 'kills.corruptedSlime', 300),
  stalkers: silver('Behind You', 'Defeat # Shadow Stalkers.', 'enemy-stalker', 'kills.stalker', 50),
  minions: bronze('Staff Turnover', 'Defeat # King Minions.', 'enemy-minion', 'kills.minion', 100),
  champions: silver('Runner-Up Maker', 'Defeat # champions.', 'ui-trophy', 'champions', 50),
  marked: bronze('It Is Rude to Point', 'Defeat # marked enemies.', 'ui-target', 'markedKills', 50),

  slimeKing: silver('Abdication', 'Defeat the Slime King.', 'enemy-slimeKing', 'kills.slimeKing', 1),
  broodMother: silver('Empty Nest', 'Defeat the Brood Mother.', 'enemy-broodMother', 'kills.broodMother', 1),
  frostKing: silver('Early Thaw', 'Defeat the Frost King.', 'enemy-frostKing', 'kills.frostKing', 1, 'viking'),
  shadowKing: gold('Lights On', 'Defeat the Shadow King.', 'enemy-shadowKing', 'kills.shadowKing', 1),
  victory: gold('Republic of Slime', `Beat wave ${VICTORY_WAVE}.`, 'enemy-oozeRegent', 'victories', 1, 'crown'),
  kings: gold('Serial Regicide', 'Defeat # Kings.', 'pickup-crown', 'kings', 25),
  crowns: gold('Hat Collector', 'Gather # crowns.', 'pickup-crown', 'crownsGathered', 100),

  babies25: bronze('Safe Hands', 'Catch # babies.', 'pickup-baby', 'babies', 25),
  babies500: silver('Running Out of Names', 'Catch # babies.', 'pickup-baby', 'babies', 500, 'lilac'),
  babies5000: gold('Population Event', 'Catch # babies.', 'pickup-baby', 'babies', 5_000),
  goldenBabies: silver('No Favourites', 'Catch # golden babies.', 'pickup-goldenBaby', 'goldenBabies', 20),
  goldenSlime: bronze('Got You', 'Catch a golden slime.', 'pickup-goldenSlime', 'goldenSlimes', 1),
  goldenSlimes: gold('Gold Rush', 'Catch # golden slimes.', 'pickup-goldenSlime', 'goldenSlimes', 25),
  streak: silver('Sticky Fingers', 'Build a streak of ×#.', 'skill-essenceMagnet', 'bestStreak', 3),
  essence: silver('Essentially Rich', 'Gather # essence, not counting Food.', 'ui-essence', 'essenceGathered', 10_000),
  tokens: gold('Liquid Assets', 'Earn # tokens.', 'ui-token', 'tokensEarned', 1_000_000, 'gilded'),
  hoard: silver('Under the Mattress', 'Hold # tokens at once.', 'ui-token', 'peakTokens', 25_000),

  slimes20: bronze('A Wobble of Slimes', 'Keep # slimes at once.', 'slime-rancher', 'peakSlimes', 20),
  slimes100: silver('Standing Room Only', 'Keep # slimes at once.', 'slime-rancher', 'peakSlimes', 100),
  slimes200: gold('Technically a Lake', 'Keep # slimes at once.', 'slime-rancher', 'peakSlimes', 200),
  bought: silver('Loyalty Card', 'Buy # slimes.', 'slime-warrior', 'slimesBought', 500),
  lost: silver('Mop and Bucket', 'Lose # slimes.', 'ui-restock', 'slimesLost', 250, 'ghost'),
  merges: bronze('Team Building', 'Merge Ranchers # times.', 'ui-merge', 'merges', 5),
  veterans: bronze('In My Day', 'Raise # Veterans.', 'slime-veteran', 'evolved.veteran', 25),
  elites: silver('Not So Exclusive', 'Raise # Elites.', 'slime-elite', 'evolved.elite', 25),
  crystals: silver('Chandelier', 'Raise # Crystals.', 'slime-crystal', 'evolved.crystal', 25),
  shadows: silver('Shady Characters', 'Raise # Shadows.', 'slime-shadow', 'evolved.shadow', 25),
  moves: bronze('Left a Bit', 'Give # orders to move.', 'ui-flag', 'moves', 100),
  casts25: bronze('Ta-Da', 'Cast # abilities.', 'ability-slam', 'casts', 25),
  casts500: gold('Encore', 'Cast # abilities.', 'ability-vortex', 'casts', 500),
  built: bronze('Planning Permission', 'Build # structures.', 'structure-fountain', 'built', 10),
  pen: silver('Visible from the Moon', 'Build the largest pen.', 'ui-pen', 'penLevel', 5),
  skills: gold('Overqualified', 'Learn # skills in one run.', 'ui-skill', 'skills', 15),
  training: silver('Never Skips Blob Day', 'Buy # levels of training in one run.', 'training-damage', 'trainingLevels', 30),

  wilds: bronze('Do Come In', 'Take in # wild slimes.', 'ui-pen', 'wildsKept', 5),
  hatchling: bronze('Egg on Your Face', 'Hatch a baby, and keep it.', 'ui-egg', 'babiesKept', 1),
  clutches: silver('All in One Basket', 'Have # clutches laid.', 'ui-nest', 'clutches', 100),
  hybrid: bronze('A Bit of Both', 'Keep a hybrid.', 'ui-nest', 'hybridsKept', 1),
  hybrids: silver('Cocktail Cabinet', 'Keep # hybrids.', 'ui-nest', 'hybridsKept', 30),
  mutant: silver('Takes After Nobody', 'Keep a baby that has mutated.', 'ui-dice', 'mutantsKept', 1),
  rank2: bronze('Going Up in the World', 'Keep a stud of rank #.', 'ui-up', 'bestRank', 2),
  rank3: gold('Thoroughbred', 'Keep a stud of rank #.', 'ui-up', 'bestRank', 3),
  dynasty: silver('Old Family', 'Breed a line to generation #.', 'ui-scroll', 'bestGeneration', 8),
  breeds: silver('Stamp Collecting', 'Enter # breeds in the herd book.', 'ui-book', 'breedsKnown', 15),
  allBreeds: gold('No Blank Pages', 'Enter all # breeds in the herd book.', 'ui-book', 'breedsKnown', BREED_IDS.length),
  coat: silver('Get Your Coat', 'Keep a stud with a rare coat.', 'pickup-goldenBaby', 'coatsKnown', 1),
  coats: gold('Cloakroom', 'Find all # rare coats.', 'pickup-goldenBaby', 'coatsKnown', COAT_IDS.length),
  pets: bronze('Who Is a Good Blob?', 'Pet your studs # times.', 'ui-hand', 'pets', 25),
  undone25: bronze('Just the Thing', 'Undo # traits with their strains.', 'trait-armoured', 'traitsUndone', 25),
  undone2500: gold('An Answer for Everything', 'Undo # traits with their strains.', 'trait-shielded', 'traitsUndone', 2_500),
  reactions: silver('Stand Well Back', 'Set off # reactions or signatures.', 'strain-volt', 'breedMoves', 1_000),

  contracts10: bronze('Sign Here', 'Fulfil # contracts.', 'ui-scroll', 'contracts', 10),
  contracts100: gold('And Here, and Here', 'Fulfil # contracts.', 'ui-scroll', 'contracts', 100),
  relics: silver('Valued Customer', 'Carry # relics at once.', 'ui-relic', 'relics', 8),
  curses: silver('What Could Go Wrong?', 'Carry # cursed relics at once.', 'ui-relic', 'curses', 3),
  riddles: silver('Nobody Likes a Know-All', 'Answer # riddles.', 'ui-pedlar', 'riddles', 3),
  codeWord: bronze('Friend of a Friend', 'Tell the Pedlar a code word.', 'ui-pedlar', 'codeWords', 1),
  wardrobe: silver('Nothing to Wear', 'Own # hats and tints.', 'hat-top', 'cosmetics', 10),
  synergy: bronze('Happy Accident', 'Find a hidden synergy.', 'ui-book', 'synergies', 1),
  synergies: gold('Feng Shui', 'Find # hidden synergies.', 'ui-book', 'synergies', 5),

  prestige: bronze('Here We Go Again', 'Prestige.', 'ui-gene', 'prestiges', 1),
  prestiges: gold('Have We Met?', 'Prestige # times.', 'ui-gene', 'prestiges', 10),
  genes: silver('Good Breeding', 'Earn # genes.', 'ui-gene', 'genesEarned', 1_000),
  oath: silver('Slime of Your Word', `Beat wave ${PRESTIGE.wave} under an Oath.`, 'ui-oath', 'oathsKept', 1),
  oaths: gold('Swearing Like a Trooper', `Beat wave ${PRESTIGE.wave} under # Oaths at once.`, 'ui-oath', 'oathsKept', 4),
  ascension: gold('Onwards and Upwards', 'Ascend.', 'ui-core', 'mutations', 1),
};

export type AchievementId = keyof typeof ACHIEVEMENTS;
export const ACHIEVEMENT_IDS = idsOf(ACHIEVEMENTS);

/** By lifetime tokens. */
export const RANKS = [
  { name: 'Bucket Carrier', tokens: 0 },
  { name: 'Puddle Minder', tokens: 1_000 },
  { name: 'Goo Hand', tokens: 5_000 },
  { name: 'Jelly Wrangler', tokens: 25_000 },
  { name: 'Head Drover', tokens: 100_000 },
  { name: 'Squire of Squelch', tokens: 400_000 },
  { name: 'Baron of Blobs', tokens: 1_500_000 },
  { name: 'Viscous Count', tokens: 5_000_000 },
  { name: 'Grand Ooze Duke', tokens: 20_000_000 },
  { name: 'The Wobble Eternal', tokens: 100_000_000 },
];

/** An index into `RANKS`. */
export function rankOf(lifetimeTokens: number): number {
  let rank = 0;
  while (rank + 1 < RANKS.length && lifetimeTokens >= RANKS[rank + 1].tokens) rank++;
  return rank;
}
