import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { RULES_PAGE } from './page.ts';

it('docs/rules.md matches the catalogues (if not, run `npm run rules`)', () => {
  const written = readFileSync(new URL('../../docs/rules.md', import.meta.url), 'utf8');
  expect(written.replaceAll('\r\n', '\n')).toBe(RULES_PAGE);
});
