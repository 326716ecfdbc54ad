import { asPercent, withFigures } from './blurbs.ts';
import type { Described } from './catalogue.ts';
import { STREAK } from './economy.ts';
import type { Bonus } from './stats.ts';

// biome-ignore format: ordinary ones, then cursed
export const RELIC_IDS = [
  'leadBoots', 'huntingHorn', 'wantedPoster', 'thunderRattle', 'piggyBank', 'storkNest', 'clover', 'honeyPot',
  'dinnerBell', 'spyglass', 'sandbags', 'rollingPin', 'catapult', 'unwelcomeMat', 'darningNeedle', 'powderKeg',
  'loadedDice', 'eggTimer', 'butterflyNet', 'chickenSoup', 'stormJar', 'warDrum', 'cactus',
  'eggBox', 'spareBasket', 'stepladder', 'oddSock', 'tuningFork', 'fancyDress',
  'glassSword', 'foolsGold', 'hermitShell', 'shortLease', 'anchor', 'cuckooClock', 'leech', 'mayfly', 'pretenderCrown', 'stewedTea',
] as const;
export type RelicId = (typeof RELIC_IDS)[number];

export interface RelicSpec extends Described, Bonus {
  /** The Pedlar's sales talk. */
  patter: string;
  /** What a cursed relic costs. */
  curse?: string;
  /** Not offered before this wave is cleared, because it would have nothing to work on. */
  fromWave?: number;
}

const DRUM_DAMAGE = 0.2;

// biome-ignore format: a table reads best one row to an entry
export const RELICS: Record<RelicId, RelicSpec> = withFigures({
  leadBoots: { name: 'Lead Boots', blurb: 'A slime that you move lands its next attack as a shockwave, for {share:times} the damage.', patter: 'No feet required.', triggers: [{ on: 'land', effect: { type: 'burst', share: 3, radius: 45 } }] },
  huntingHorn: { name: 'Hunting Horn', blurb: 'The marked enemy takes {markExposure:%} more damage.', patter: 'Plays one note, and it is a name.', modifiers: [{ stat: 'markExposure', add: 0.2 }] },
  wantedPoster: { name: 'Wanted Poster', blurb: 'Each marked enemy that falls pays {share:%} of the wave’s reward.', patter: 'The portrait is of nobody in particular.', triggers: [{ on: 'markedKill', effect: { type: 'bounty', share: 0.04 } }] },
  thunderRattle: { name: 'Thunder Rattle', blurb: 'Catching a baby throws lightning at the enemy nearest the house.', patter: 'Not suitable for children. They adore it.', triggers: [{ on: 'baby', effect: { type: 'smite', share: 0.5 } }] },
  piggyBank: { name: 'Piggy Bank', blurb: 'Each cleared wave pays {share:%} interest on your tokens, up to the wave’s own reward.', patter: 'Thrift, with a snout.', triggers: [{ on: 'wave', effect: { type: 'interest', share: 0.15 } }] },
  storkNest: { name: 'Stork’s Nest', blurb: 'Every {every:nth} baby that you catch stays on as a Warrior, if there is room.', patter: 'They grow up so fast.', triggers: [{ on: 'baby', every: 8, effect: { type: 'recruit', kind: 'warrior' } }] },
  clover: { name: 'Five-Leaf Clover', blurb: 'Golden babies and rare coats are {goldenBabyLuck&coatChance:times} as common.', patter: 'One leaf is glued on. It works anyway.', modifiers: [{ stat: 'coatChance', percent: 300 }, { stat: 'goldenBabyLuck', percent: 300 }] },
  honeyPot: { name: 'Honey Pot', blurb: 'Golden slimes call {goldenSlimeWait:often} as often.', patter: 'Licked only once.', modifiers: [{ stat: 'goldenSlimeWait', percent: -50 }] },
  dinnerBell: { name: 'Dinner Bell', blurb: 'Calling a wave early pays {earlyPay:times} as much, and takes {seconds} seconds off every ability’s wait.', patter: 'Best not to ask whose dinner.', modifiers: [{ stat: 'earlyPay', percent: 100 }], triggers: [{ on: 'call', effect: { type: 'recharge', seconds: 15 } }] },
  spyglass: { name: 'Spyglass', blurb: '+{range} range, and slimes on a knoll deal {damage} more.', patter: 'Brings trouble closer, sooner.', modifiers: [{ stat: 'range', percent: 15 }, { stat: 'damage', zone: 'knoll', percent: 50 }] },
  sandbags: { name: 'Sandbags', blurb: 'Slimes in the trench take {damageTaken:times} the damage.', patter: 'Genuine sand. Genuine bags.', fromWave: 6, modifiers: [{ stat: 'damageTaken', zone: 'trench', percent: -50 }] },
  rollingPin: { name: 'Rolling Pin', blurb: 'Breeders fight from the pen, with {flatDamage} damage and {health:times} the HP.', patter: 'It has never been near pastry.', modifiers: [{ stat: 'flatDamage', kind: 'breeder', add: 10 }, { stat: 'range', kind: 'breeder', percent: 50 }, { stat: 'health', kind: 'breeder', percent: 100 }] },
  catapult: { name: 'Pocket Catapult', blurb: 'Ranchers deal {damage} more, from {range} further off.', patter: 'Confiscated from a bishop.', modifiers: [{ stat: 'damage', kind: 'rancher', percent: 60 }, { stat: 'range', kind: 'rancher', percent: 30 }] },
  unwelcomeMat: { name: 'Unwelcome Mat', blurb: 'When the house loses a heart, every enemy but a boss freezes for {seconds} seconds.', patter: 'A very frosty reception.', triggers: [{ on: 'raid', effect: { type: 'chill', seconds: 3 } }] },
  darningNeedle: { name: 'Darning Needle', blurb: 'Each cleared wave mends {amount:words} heart, and slimes have +{health} HP.', patter: 'Socks, roofs, morale.', modifiers: [{ stat: 'health', percent: 12 }], triggers: [{ on: 'wave', effect: { type: 'hearts', amount: 1 } }] },
  powderKeg: { name: 'Powder Keg', blurb: 'Enemies explode as they fall, for {share:%} of their full HP.', patter: 'Shake well before use. Elsewhere.', fromWave: 6, triggers: [{ on: 'kill', effect: { type: 'burst', share: 0.12, radius: 36 } }] },
  loadedDice: { name: 'Loaded Dice', blurb: '+{critChance:%} chance of a critical hit.', patter: 'All sevens.', modifiers: [{ stat: 'critChance', add: 0.07 }] },
  eggTimer: { name: 'Egg Timer', blurb: 'Abilities and babies come {abilitySeconds&breedSeconds} sooner, and nests warm {nestWarmth} faster.', patter: 'Runs fast. So will the egg.', fromWave: 9, modifiers: [{ stat: 'nestWarmth', percent: 25 }, { stat: 'abilitySeconds', percent: -20 }, { stat: 'breedSeconds', percent: -20 }] },
  butterflyNet: { name: 'Butterfly Net', blurb: 'Collecting a thing scoops up all that lies near it, and drops last {dropLife} longer.', patter: 'No butterfly was ever inconvenienced.', modifiers: [{ stat: 'scoopRadius', add: 90 }, { stat: 'dropLife', percent: 50 }] },
  chickenSoup: { name: 'Chicken Soup', blurb: 'Everything that you collect heals every slime by {share:%}.', patter: 'The chicken only paddled in it.', triggers: [{ on: 'pickup', effect: { type: 'heal', share: 0.02 } }] },
  stormJar: { name: 'Storm in a Jar', blurb: 'Whatever you collect goes off with a bang, hurting enemies beside it.', patter: 'The teacup was not up to it.', triggers: [{ on: 'pickup', effect: { type: 'burst', share: 0.15, radius: 55 } }] },
  warDrum: { name: 'War Drum', blurb: `Your collecting streak raises damage too, by up to ${asPercent(DRUM_DAMAGE * (STREAK.max - 1))}.`, patter: 'Keep the beat and they keep the line.', modifiers: [{ stat: 'streakDamage', add: DRUM_DAMAGE }] },
  cactus: { name: 'Cuddly Cactus', blurb: 'Whatever bites a slime takes {thorns:times} that slime’s damage.', patter: 'It only wants to be held.', modifiers: [{ stat: 'thorns', add: 1.5 }] },
  eggBox: { name: 'Egg Box', blurb: 'Every clutch has {clutchSize:words} more babies to choose from.', patter: 'Nature abhors an empty dimple.', fromWave: 6, modifiers: [{ stat: 'clutchSize', add: 2 }] },
  spareBasket: { name: 'Spare Basket', blurb: 'You have {nests:words} more nest, and room for {studs:words} more studs.', patter: 'You know what they say about the one.', fromWave: 9, modifiers: [{ stat: 'nests', add: 1 }, { stat: 'studs', add: 2 }] },
  stepladder: { name: 'Stepladder', blurb: 'Like strains in a baby rise a rank {riseChance:times} as often.', patter: 'I never knew my real ladder.', fromWave: 6, modifiers: [{ stat: 'riseChance', percent: 100 }] },
  oddSock: { name: 'Odd Sock', blurb: 'Babies mutate {mutationChance:times} as often, into strains that neither parent has.', patter: 'Something is living in it. Something new.', fromWave: 6, modifiers: [{ stat: 'mutationChance', percent: 200 }] },
  tuningFork: { name: 'Tuning Fork', blurb: 'Reactions and signatures go off {moveChance} more often.', patter: 'Useless for peas.', fromWave: 9, modifiers: [{ stat: 'moveChance', percent: 60 }] },
  fancyDress: { name: 'Dressing-Up Box', blurb: 'Changing a squad’s leader costs {leadCost} less, and strains are {potency} stronger.', patter: 'Go as anybody. Come back as somebody else.', fromWave: 6, modifiers: [{ stat: 'leadCost', percent: -75 }, { stat: 'potency', percent: 10 }] },

  glassSword: { name: 'Glass Sword', blurb: '+{damage} damage.', curse: 'Slimes have {health} less HP.', patter: 'Never been dropped. You can tell.', modifiers: [{ stat: 'damage', percent: 40 }, { stat: 'health', percent: -35 }] },
  foolsGold: { name: 'Fool’s Gold', blurb: '+{income} tokens and essence.', curse: 'Enemies and Kings have {enemyHealth&kingHealth} more HP.', patter: 'It has your name on it.', modifiers: [{ stat: 'income', percent: 35 }, { stat: 'enemyHealth', percent: 20 }, { stat: 'kingHealth', percent: 20 }] },
  hermitShell: { name: 'Hermit’s Shell', blurb: '+{health&damage} HP and damage.', curse: 'The pen holds {capacityFactor} fewer slimes.', patter: 'One previous owner, rarely seen.', fromWave: 6, modifiers: [{ stat: 'health', percent: 35 }, { stat: 'damage', percent: 35 }, { stat: 'capacityFactor', percent: -30 }] },
  shortLease: { name: 'Short Lease', blurb: '+{lostHeartDamage:%} damage for each heart that the house lacks.', curse: 'Each cleared wave takes {amount:words} hearts, but never the last.', patter: 'The small print is load-bearing.', modifiers: [{ stat: 'lostHeartDamage', add: 0.06 }], triggers: [{ on: 'wave', effect: { type: 'hearts', amount: -2 } }] },
  anchor: { name: 'Ship’s Anchor', blurb: '+{range} range and +{attackRate} attack speed.', curse: 'Slimes move {moveSpeed} slower, unless you carry them.', patter: 'The ship is managing somehow.', modifiers: [{ stat: 'range', percent: 50 }, { stat: 'attackRate', percent: 20 }, { stat: 'moveSpeed', percent: -75 }] },
  cuckooClock: { name: 'Cuckoo Clock', blurb: 'Slimes attack {attackRate} faster.', curse: 'Enemies move {enemySpeed} faster.', patter: 'The cuckoo has had a lot of coffee.', modifiers: [{ stat: 'attackRate', percent: 30 }, { stat: 'enemySpeed', percent: 30 }] },
  leech: { name: 'Doctor’s Leech', blurb: '+{damage} damage, and slimes heal {lifeSteal:%} with every attack.', curse: 'They no longer heal between waves.', patter: 'Fully qualified.', modifiers: [{ stat: 'damage', percent: 15 }, { stat: 'lifeSteal', add: 0.02 }, { stat: 'breakHealing', percent: -100 }] },
  mayfly: { name: 'Mayfly in Amber', blurb: 'Babies and essence are worth {babyValue&essenceDrop} more.', curse: 'They are gone {dropLife} sooner.', patter: 'It had plans for the afternoon.', modifiers: [{ stat: 'babyValue', percent: 50 }, { stat: 'essenceDrop', percent: 50 }, { stat: 'dropLife', percent: -60 }] },
  pretenderCrown: { name: 'Pretender’s Crown', blurb: 'Kings drop {extraCrowns:words} more crown.', curse: 'They take it personally, and have {kingHealth} more HP.', patter: 'Finest cracker paper.', fromWave: 12, modifiers: [{ stat: 'extraCrowns', add: 1 }, { stat: 'kingHealth', percent: 40 }] },
  stewedTea: { name: 'Stewed Tea', blurb: 'Strains are {potency} stronger.', curse: 'Nobody can settle, and nests warm {nestWarmth} slower.', patter: 'The spoon stands up by itself. Sometimes it salutes.', fromWave: 9, modifiers: [{ stat: 'potency', percent: 50 }, { stat: 'nestWarmth', percent: -40 }] },
});

export const PEDLAR = { everyWaves: 3, hatsShown: 2, riddleEveryCalls: 2 };
