import { inWords } from './blurbs.ts';
import type { Described } from './catalogue.ts';
import { HERO } from './hero.ts';
import { PRESTIGE } from './prestige.ts';
import { PENS } from './ranch.ts';
import { type Goal, goal } from './statistics.ts';

// biome-ignore format: one line
export const UNLOCK_IDS = ['shop', 'skills', 'upgrades', 'pen1', 'pen2', 'pen3', 'pen4', 'pen5', 'veteran', 'elite', 'crystal', 'shadow', 'abilities', 'prestige', 'banners', 'towers', 'hero'] as const;
export type UnlockId = (typeof UNLOCK_IDS)[number];

export interface UnlockSpec extends Described {
  /** What to do, in the player's words. */
  hint: string;
  /** All of these, in this run. */
  goals: readonly Goal[];
}

const atWave = (wave: number, name: string, blurb: string): UnlockSpec => ({
  name,
  blurb,
  hint: `Clear wave ${wave}`,
  goals: [goal('bestWave', wave)],
});

const TOWERS_AFTER_WAVE = 13;
const ESSENCE = { veteran: 50, elite: 200 };

export const UNLOCKS: Record<UnlockId, UnlockSpec> = {
  shop: atWave(1, 'The full shop', 'Warriors, food and structures are on sale.'),
  skills: atWave(2, 'Skills', 'Waves pay Slime Points. Spend them in the skill tree.'),
  upgrades: atWave(3, 'Upgrades', 'Training makes every slime stronger.'),
  pen1: atWave(3, 'Expanded Pen', `Room for ${PENS[1].capacity} slimes, and it pays rent.`),
  pen2: atWave(6, 'Large Pen', `Room for ${PENS[2].capacity}, and a trench to fight from.`),
  pen3: atWave(11, 'Nursery Pen', `Room for ${PENS[3].capacity}, and a nursery for the babies.`),
  pen4: atWave(16, 'Fortress Pen', `Room for ${PENS[4].capacity}.`),
  pen5: atWave(21, 'Maximum Ranch', `Room for ${PENS[5].capacity}.`),
  veteran: {
    name: 'Veterans',
    blurb: 'Feed essence to a Warrior or a Rancher to evolve it.',
    hint: `Gather ${ESSENCE.veteran} essence, not counting Food`,
    goals: [goal('essenceGathered', ESSENCE.veteran)],
  },
  elite: {
    name: 'Elites',
    blurb: 'A Veteran can become an Elite, who brings the Slam.',
    hint: `Gather ${ESSENCE.elite} essence, not counting Food, and raise a Veteran`,
    goals: [goal('essenceGathered', ESSENCE.elite), goal('evolved.veteran', 1)],
  },
  crystal: {
    name: 'The Crystal path',
    blurb: 'A Veteran can become a long-range Crystal.',
    hint: 'Defeat a King',
    goals: [goal('kings', 1)],
  },
  shadow: {
    name: 'The Shadow path',
    blurb: 'A Veteran can become a close-fighting Shadow.',
    hint: 'Defeat a King',
    goals: [goal('kings', 1)],
  },
  abilities: {
    name: 'Abilities',
    blurb: 'Tap a glowing slime to cast. Every kind can learn one.',
    hint: 'Raise an Elite',
    goals: [goal('evolved.elite', 1)],
  },
  banners: {
    name: 'Banners',
    blurb: 'The forest has fallen back. Plant a banner, and a squad takes up that ground.',
    hint: 'Wait for the valley to open',
    goals: [goal('openings', 1)],
  },
  towers: {
    name: 'Towers',
    blurb: 'Each stone pad takes a tower, which keeps pace with the army.',
    hint: `Clear wave ${TOWERS_AFTER_WAVE}`,
    goals: [goal('openings', 1), goal('bestWave', TOWERS_AFTER_WAVE)],
  },
  hero: {
    name: `${HERO.name} is free`,
    blurb: 'The slime from the trees runs wherever you steer it, and blocks what it meets.',
    hint: 'Defeat the Brood Mother',
    goals: [goal('heroes', 1)],
  },
  prestige: atWave(
    10,
    'Prestige',
    `Crowns can buy a new life. Beat wave ${PRESTIGE.wave} with ${inWords(PRESTIGE.crowns)} of them.`,
  ),
};
