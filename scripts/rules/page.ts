import { ARMY } from './army.ts';
import { BREEDING } from './breeding.ts';
import { FOES } from './foes.ts';
import { GROUND } from './ground.ts';
import { HERO_RULES } from './hero.ts';
import { HONOURS } from './honours.ts';
import { KEEPERS } from './keepers.ts';
import { PROGRESS } from './progress.ts';
import { TRIAL_RULES } from './trial.ts';
import { WORLDS } from './worlds.ts';

const OPENING = `# The rules

\`npm run rules\` writes this page from the catalogues in \`src/content\`. Distances are in field units; a first clearing is about 800 × 450.
Achievements, riddles and synergies are left for the journal to reveal.`;

export const RULES_PAGE = `${[OPENING, ...ARMY, ...BREEDING, ...HERO_RULES, ...GROUND, ...FOES, ...WORLDS, ...PROGRESS, ...HONOURS, ...KEEPERS, ...TRIAL_RULES].join('\n\n')}\n`;
