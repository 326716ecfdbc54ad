import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../setup/dependencies.mjs';
import { RULES_PAGE } from './page.ts';

writeFileSync(join(ROOT, 'docs/rules.md'), RULES_PAGE);
console.log('Wrote docs/rules.md');
