import { expect, test } from 'vitest';
import { ROOT } from '../setup/dependencies.mjs';
import { readImports } from './import-cycles.ts';

test('the View, which the first frame waits for, imports nothing that changes a world', () => {
  const imported = readImports(ROOT, 'src/worker/view').map(([, file]) => file);
  expect(imported).toContain('src/worker/sim/formulas/army.ts');
  expect(imported.filter((file) => /^src\/worker\/sim\/(effects|systems|commands)\//.test(file))).toEqual([]);
});

test('making or reading a ranch needs none of the bosses’ rules', () => {
  const imports = readImports(ROOT, 'src/worker');
  const reached = new Set(['src/worker/origins/ranch.ts']);
  for (const file of reached) for (const [from, to] of imports) if (from === file) reached.add(to);
  expect(reached).toContain('src/worker/sim/systems/waves/break.ts');
  expect([...reached].filter((file) => file.includes('/systems/bosses/'))).toEqual([]);
});
