import { BIOMES } from '../../src/content/biomes.ts';
import { BOSS_RULES, BOSSES, bossOf, crownsOf, VICTORY_WAVE } from '../../src/content/bosses.ts';
import { CHAMPION, ENEMIES, ENEMY, ENEMY_KINDS, isBoss } from '../../src/content/enemies.ts';
import { MAPS } from '../../src/content/maps/catalogue/index.ts';
import { COMBINATION_CHANCE, COMBINATIONS } from '../../src/content/maps/combinations.ts';
import { STRAINS } from '../../src/content/strains.ts';
import { COMPOSING, STRAY_THREATS, THEMES, TRAIT_WAVES } from '../../src/content/themes.ts';
import { TRAITS, UNDOING } from '../../src/content/traits.ts';
import {
  damageFactorOf,
  healthFactorOf,
  MAX_BODIES,
  MOST_SHARED_SECONDS,
  OVERTIME_SECONDS,
  RALLY,
  strengthOf,
  surplusOf,
  TRIALS,
  WEATHER,
} from '../../src/content/waves.ts';
import {
  BARK,
  CROWS,
  isWorldBoss,
  VEIL,
  WALLOW,
  WORLD_BOSS_KINDS,
  WORLD_BOSS_RULES,
} from '../../src/content/world-bosses.ts';
import { percent, section, table } from './markdown.ts';

const WAVES = Array.from({ length: VICTORY_WAVE }, (_, index) => index + 1);
const rough = (factor: number): number => Number(factor.toPrecision(3));

export const FOES = [
  section(
    'Waves',
    `A wave's strength is floor(3 × 1.2^(wave − 1)). At most ${MAX_BODIES} bodies come, and strength beyond that goes into each of them. These factors multiply the figures under Enemies.`,
    table(
      ['Wave', 'Bodies', 'HP', 'Damage'],
      WAVES.filter((wave) => wave === 1 || wave % 5 === 0).map((wave) => [
        wave,
        Math.min(MAX_BODIES, strengthOf(wave)),
        rough(healthFactorOf(wave) * surplusOf(wave)),
        rough(damageFactorOf(wave)),
      ]),
    ),
    table(
      ['Condition', 'Effect'],
      [
        ...Object.entries(TRIALS).map(([wave, trial]) => [`${trial?.name} (wave ${wave})`, trial?.blurb ?? '']),
        ...Object.values(WEATHER).map(({ name, blurb }) => [name, blurb]),
        ['Rally', `${RALLY.afterSeconds} s into a wave with no boss, slimes deal +50% for ${RALLY.seconds} s.`],
        ['Overtime', `After ${OVERTIME_SECONDS} s any fight becomes a Stampede.`],
      ],
    ),
  ),
  section(
    'Enemies',
    table(
      ['Enemy', 'HP', 'Damage', 'Speed', 'Essence', 'Habits'],
      ENEMY_KINDS.filter((kind) => !isBoss(ENEMY[kind]) && kind !== 'decoy').map((kind) => {
        const { name, hp, damage, speed, essence, blurb } = ENEMIES[kind];
        return [name, hp, damage, speed, essence, blurb];
      }),
    ),
    `From wave ${CHAMPION.fromWave}, one enemy in ${Math.round(1 / CHAMPION.chance)} is a champion, with ×${CHAMPION.factor} HP and essence.`,
  ),
  section(
    'Traits and themes',
    `A new trait comes in waves ${TRAIT_WAVES.join(', ')}, in an order set by the seed. At its first coming, and always if its strain does not run wild, only ${percent(COMPOSING.fewBearers)} of its bearers have it. When its own strain takes it off, the bearer loses ${percent(UNDOING.share)} of the HP that it has left.`,
    table(
      ['Trait', 'Does', 'HP', 'Strain', 'Second answer'],
      Object.values(TRAITS).map(({ name, blurb, health, answer, undoing, second }) => [
        name,
        blurb,
        `×${health}`,
        `${STRAINS[answer].name} ${undoing}.`,
        second.blurb,
      ]),
    ),
    `From wave ${COMPOSING.fromWave} each lane has a theme of its own. The first enemy listed bears the trait.`,
    table(
      ['Theme', 'Trait', 'Enemies'],
      Object.values(THEMES).map(({ name, trait, pattern }) => [
        name,
        trait ? TRAITS[trait].name : '–',
        [...new Set(pattern)].map((kind) => ENEMIES[kind].name).join(', '),
      ]),
    ),
    'Strays come apart from the rest, by any lane. A stray wolf bears a trait that slips past a squad, and later comes as a champion, with company.',
    table(
      ['Stray', 'From wave', 'Chance a wave'],
      STRAY_THREATS.map(({ kind, fromWave, chance }) => [ENEMIES[kind].name, fromWave, percent(chance)]),
    ),
  ),
  section(
    'Combinations',
    `After the victory a lane's bearers may have two traits, and the HP that both bring. Each pair comes first in its own wave, and after that on ${percent(COMBINATION_CHANCE)} of the lanes that bear its first trait. An effect that takes a share of an enemy's HP then counts no more of it than ${MOST_SHARED_SECONDS} s of the army's damage.`,
    table(
      ['From wave', 'Map', 'Name', 'Traits'],
      Object.values(COMBINATIONS).map(({ wave, map, name, traits }) => [
        wave,
        map ? MAPS[map].name : 'Any',
        name,
        traits.map((id) => TRAITS[id].name).join(', '),
      ]),
    ),
  ),
  section(
    'Bosses',
    `A boss's HP grows only with the world. It rages below ${percent(BOSS_RULES.rageBelow)}, and its escort has ${percent(BOSS_RULES.escortHealth)} of the usual HP. Beating wave ${VICTORY_WAVE} is the victory; after it a King comes every tenth wave.`,
    table(
      ['Wave', 'Boss', 'HP', 'Crowns', 'Phases'],
      WAVES.flatMap((wave) => {
        const boss = bossOf(wave, { seed: 0, biome: 0 });
        if (!boss || isWorldBoss(boss)) return [];
        return [
          [
            wave,
            ENEMIES[boss].name,
            ENEMIES[boss].hp,
            crownsOf(wave),
            BOSSES[boss].phases.map(({ name }) => name).join(', '),
          ],
        ];
      }),
    ),
  ),
  section(
    'The worlds’ bosses',
    `A world's own comes at wave ${WORLD_BOSS_RULES.ownWave}. Another comes at wave ${WORLD_BOSS_RULES.guestWave}, with ${WORLD_BOSS_RULES.guest.health} times the HP and ${WORLD_BOSS_RULES.guest.damage} times the blow, and any of them every tenth wave after that, with ${percent(WORLD_BOSS_RULES.endlessShare)} of a King's HP. Until it has once been beaten, its HP is at least some seconds of the army's damage. Each pays ${WORLD_BOSS_RULES.prize.points} Slime Points and ${WORLD_BOSS_RULES.prize.waves} waves' tokens, and drops up to ${WORLD_BOSS_RULES.prize.hearts} lost hearts.`,
    table(
      ['World', 'Boss', 'HP', 'Least seconds', 'Phases', 'Ward'],
      WORLD_BOSS_KINDS.map((kind, biome) => [
        BIOMES[biome].name,
        ENEMIES[kind].name,
        ENEMIES[kind].hp,
        WORLD_BOSS_RULES.debutSeconds[kind],
        BOSSES[kind].phases.map(({ name }) => name).join(', '),
        {
          elderOak: `Bark lets ${percent(BARK.share)} through, and falls after blows worth ${percent(BARK.toughness)} of his HP; Ember's and Acid's count ${BARK.strain} times. He then takes ${percent(BARK.bareFactor)} for ${BARK.bareSeconds} s`,
          reaper: `Takes ${percent(CROWS.share)} with no outpost guarded, and all with every one. A guard is ${CROWS.guards} slimes within ${CROWS.reach} units`,
          mireToad: `In water it heals ${percent(WALLOW.share)} of each wound, and Volt adds ${percent(WALLOW.volt)} to a hit for each point of potency`,
          nightStag: `Takes ${percent(VEIL.share)} unless it is marked, hit by Moon or within ${VEIL.towerReach} units of a crewed tower`,
        }[kind],
      ]),
    ),
  ),
];
