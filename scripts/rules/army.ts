import { ABILITIES, ABILITY_ESSENCE, FULL_DAMAGE_TARGETS, MASTERY } from '../../src/content/abilities.ts';
import { POINTS } from '../../src/content/economy.ts';
import { PENS } from '../../src/content/ranch.ts';
import { BRANCHES, SKILLS } from '../../src/content/skills.ts';
import {
  EVOLUTIONS,
  POST,
  RANCHERS_PER_MERGE,
  RECRUIT_TOKENS,
  SLIME_KINDS,
  SLIMES,
  type SlimeKind,
} from '../../src/content/slimes.ts';
import { BASE_STATS } from '../../src/content/stats.ts';
import { STRUCTURES } from '../../src/content/structures.ts';
import { TRAINING } from '../../src/content/training.ts';
import { ZONES } from '../../src/content/zones.ts';
import { isRecruit } from '../../src/worker/sim/formulas/restock.ts';
import { percent, section, table } from './markdown.ts';

const sourceOf = (kind: SlimeKind): string =>
  isRecruit(kind)
    ? `${RECRUIT_TOKENS[kind]} tokens`
    : Object.entries(EVOLUTIONS[kind].from)
        .map(([from, essence]) => `${SLIMES[from as SlimeKind].name} + ${essence} essence`)
        .join(', or ');

export const ARMY = [
  section(
    'Slimes',
    table(
      ['Slime', 'From', 'HP', 'Damage', 'Hits/s', 'Range', 'Speed'],
      SLIME_KINDS.map((kind) => {
        const { name, hp, damage, hitsPerSecond, range, speed } = SLIMES[kind];
        return [name, sourceOf(kind), hp, ...(damage > 0 ? [damage, hitsPerSecond, range] : ['–', '–', '–']), speed];
      }),
    ),
    `${RANCHERS_PER_MERGE} Ranchers merge into a Warrior. A slime fights enemies within ${POST.reach} of its post, and a marked enemy within ${POST.markReach}; a mark lasts ${POST.markSeconds} s. ${percent(BASE_STATS.critChance)} of hits are critical, for ×${BASE_STATS.critFactor}. Levels of one bonus add, different bonuses multiply, and flat bonuses come first.`,
  ),
  section(
    'Abilities',
    `Each costs ${ABILITY_ESSENCE} essence a run (Slam comes with the first Elite) and charges in ${BASE_STATS.abilitySeconds} s. Damage is counted in seconds of the whole army's fire, to each of up to ${FULL_DAMAGE_TARGETS} enemies; a larger crowd shares that total. A cast earns ${MASTERY.castXp} mastery XP, or ${MASTERY.bigCastXp} if it touches ${MASTERY.bigCastTouches} or more. The level is floor(sqrt(XP / ${MASTERY.xpScale})), and is kept for life.`,
    table(
      ['Ability', 'Effect', 'Damage', 'Mastery 2', 'Mastery 4', 'Mastery 6'],
      Object.values(ABILITIES).map(({ name, blurb, armySeconds, perks }) => [
        name,
        blurb,
        `${armySeconds} s`,
        ...perks.map((perk) => perk.blurb),
      ]),
    ),
  ),
  section(
    'The ranch',
    table(
      ['Pen', 'Tokens', 'Slimes', 'Tokens/s'],
      PENS.map(({ name, tokens, capacity, tokensPerSecond }) => [name, tokens, capacity, tokensPerSecond]),
    ),
    table(
      ['Ground', 'Effect'],
      Object.values(ZONES)
        .filter(({ blurb }) => blurb)
        .map(({ name, blurb }) => [name, blurb]),
    ),
    'A structure’s second level costs four times its price, and its third nine times. Like effects do not stack.',
    table(
      ['Structure', 'Price', 'Effect', 'By level'],
      Object.values(STRUCTURES)
        .filter(({ role }) => role === 'amenity' || role === 'barrier')
        .map(({ name, price, blurb, gives, strength }) => [
          name,
          `${price.amount} ${price.currency}`,
          blurb,
          strength.map((value) => (gives ? `+${percent(value)}` : `${value} HP`)).join(', '),
        ]),
    ),
    table(
      ['Training', 'Effect', 'First price', 'Each level'],
      Object.values(TRAINING).map(({ name, blurb, firstPrice, currency, growth }) => [
        name,
        blurb,
        `${firstPrice} ${currency}`,
        `×${growth}`,
      ]),
    ),
  ),
  section(
    'Skills',
    `In Slime Points, a wave pays ${POINTS.wave}, a milestone ${POINTS.milestone} and a King ${POINTS.king}. The tree resets with the run.`,
    table(
      ['Skill', 'Branch', 'Points', 'After', 'Effect'],
      Object.values(SKILLS).map(({ name, branch, points, requires, blurb }) => [
        name,
        BRANCHES[branch].name,
        points,
        requires.map((id) => SKILLS[id].name).join(' and '),
        blurb,
      ]),
    ),
  ),
];
