import { CABINET_PRIZES } from '../../src/content/arcade.ts';
import { BIOME_STEP, BIOMES } from '../../src/content/biomes.ts';
import {
  AWAY,
  BABY,
  BREEDER_TOKENS_PER_SECOND,
  CAPS,
  FOOD,
  GOLDEN_SLIME,
  LOOT,
  STREAK,
  WAVE_PAY,
} from '../../src/content/economy.ts';
import { FUSIONS } from '../../src/content/fusions.ts';
import { GENES, PATH_CROWNS, SLOT_CROWNS, SLOTS_ON_SALE } from '../../src/content/genes.ts';
import { KEYSTONES } from '../../src/content/keystones.ts';
import { MILESTONES } from '../../src/content/milestones.ts';
import { MUTATIONS } from '../../src/content/mutations.ts';
import { OATHS } from '../../src/content/oaths.ts';
import { CORES, GENE_PAY, PAR, PRESTIGE, TEMPO } from '../../src/content/prestige.ts';
import { PEDLAR, RELICS } from '../../src/content/relics.ts';
import { BASE_STATS } from '../../src/content/stats.ts';
import { UNLOCKS } from '../../src/content/unlocks.ts';
import { COSMETICS } from '../../src/content/wardrobe.ts';
import { percent, section, table } from './markdown.ts';

export const PROGRESS = [
  section(
    'Income',
    table(
      ['Source', 'Pays'],
      [
        ['A Breeder', `${BREEDER_TOKENS_PER_SECOND} tokens a second`],
        [
          'A baby',
          `${BABY.value} tokens, up to ×${STREAK.max} in a streak; ${percent(BABY.goldenChance)} are golden, for ×${BABY.goldenFactor}`,
        ],
        [
          'A cleared wave',
          `${WAVE_PAY.tokensPerWave} × its number; ${percent(WAVE_PAY.luckyChance)} are lucky, for +${percent(WAVE_PAY.luckyBonus)}`,
        ],
        ['Calling a wave early', `${percent(WAVE_PAY.earlySharePerSecond)} of its pay for each second saved`],
        [
          'The golden slime',
          `${GOLDEN_SLIME.paySeconds} s of income, and ×${GOLDEN_SLIME.boost} income for ${GOLDEN_SLIME.boostSeconds} s`,
        ],
        [
          'A kill',
          `Its essence, +${percent(LOOT.growthPerWave)} a wave; while the house is hurt, a heart ${percent(LOOT.heartChance)} of the time`,
        ],
        [
          'Food',
          `${FOOD.essence} essence for ${FOOD.tokens} tokens, ×${FOOD.growth} with each purchase until the next wave`,
        ],
        ['Time away', `${percent(AWAY.share)} of passive tokens, for up to ${AWAY.maxSeconds / 3600} hours`],
      ],
    ),
    table(
      ['Purse', 'Holds at most, with no Cores'],
      [
        ['Tokens', CAPS.tokens],
        ['Essence', CAPS.essence],
        ['Crowns', CAPS.crowns],
      ],
    ),
  ),
  section(
    'Unlocks and milestones',
    table(
      ['Unlock', 'How'],
      Object.entries(UNLOCKS).map(([id, { name, hint }]) => [id === 'prestige' ? `The ${name} tab` : name, hint]),
    ),
    table(
      ['Milestone', 'How', 'Pays, besides a point'],
      Object.values(MILESTONES).map(({ name, blurb, reward }) => [
        name,
        blurb,
        Object.entries(reward)
          .map(([currency, amount]) => `${amount} ${currency}`)
          .join(', '),
      ]),
    ),
  ),
  section(
    'Relics',
    `The Pedlar calls after every ${PEDLAR.everyWaves} waves and gives one of ${BASE_STATS.relicsShown} relics, for the run.`,
    table(
      ['Relic', 'Effect', 'Curse'],
      Object.values(RELICS).map(({ name, blurb, curse }) => [name, blurb, curse ?? '']),
    ),
    'Two relics of a pair become one, which does what both did and something more. A relic goes into the first pair that it completes, and no other.',
    table(
      ['Becomes', 'From', 'Adds'],
      Object.values(FUSIONS).map(({ name, of, blurb }) => [name, of.map((id) => RELICS[id].name).join(', '), blurb]),
    ),
  ),
  section(
    'Prestige',
    `It opens once wave ${PRESTIGE.wave} is beaten and ${PRESTIGE.crowns} crowns have been gathered.`,
    `    genes = crowns × (${GENE_PAY.perCrown} + earlier prestiges) + floor(slimes / ${GENE_PAY.slimesPerGene}) + ${GENE_PAY.perPenLevel} × pen level`,
    `Fewer than ${PRESTIGE.fewSlimes} slimes left adds ${PRESTIGE.fewSlimesGenes}. Par is wave ${PAR.first}, plus ${PAR.perPrestige} for each earlier prestige, up to ${PAR.max}; each wave short of it takes ${percent(PAR.costPerWave)} of what is left. After one, two and three prestiges, tempo divides the waiting by ${TEMPO.divisors.slice(1).join(', ')} and multiplies damage by ${TEMPO.damage.slice(1).join(', ')}, up to wave ${TEMPO.untilWave} or ${TEMPO.shortOfBest} short of your best.`,
    table(
      ['World', 'Prestiges', 'Enemy HP and rewards'],
      BIOMES.map(({ name, prestiges }, tier) => [name, prestiges, `+${percent(tier * BIOME_STEP)}`]),
    ),
    `Level n of a gene costs n times its price. Gene slots cost ${SLOT_CROWNS.slice(0, SLOTS_ON_SALE).join(', ')} crowns, and each gives one gene a free level. ${PATH_CROWNS} crowns open a path for good. Head Start's crowns drop with the next King.`,
    table(
      ['Gene', 'Price', 'Levels', 'After', 'Effect'],
      Object.values(GENES).map(({ name, genes, maxLevel, requires, blurb }) => [
        name,
        genes,
        Number.isFinite(maxLevel) ? maxLevel : 'any',
        requires.map((id) => GENES[id].name).join(', '),
        blurb,
      ]),
    ),
    table(
      ['Keystone, one to a life', 'After wave', 'Gives', 'Takes'],
      Object.values(KEYSTONES).map(({ name, wave, blurb, cost }) => [name, wave, blurb, cost]),
    ),
    table(
      ['Oath', 'Handicap', 'Gain'],
      Object.values(OATHS).map(({ name, blurb, gain }) => [name, blurb, gain]),
    ),
  ),
  section(
    'The arcade',
    table(
      ['Prize', 'Cabinet', 'Score'],
      Object.entries(CABINET_PRIZES).map(([id, [score, prize]]) => [COSMETICS[prize].name, id, score]),
    ),
  ),
  section(
    'Ascension',
    `It needs its gene and a victory, and resets genes and prestiges. Cores number floor(sqrt(lifetime genes / ${CORES.genesScale})) in all, up to ${CORES.most}, each ×${CORES.factor} to income and damage, and to the tokens and essence that a purse holds. Each Ascension also grants one mutation for good.`,
    table(
      ['Mutation', 'Effect'],
      Object.values(MUTATIONS).map(({ name, blurb }) => [name, blurb]),
    ),
  ),
];
