import { expect, test } from 'vitest';
import { ROOT } from '../setup/dependencies.mjs';
import { readImports } from './import-cycles.ts';

test('the View, which the first frame waits for, imports nothing that changes a world', () => {
  const imported = readImports(ROOT, 'src/worker/view').map(([, file]) => file);
  expect(imported).toContain('src/worker/sim/formulas/army.ts');
  expect(imported.filter((file) => /^src\/worker\/sim\/(effects|systems|commands)\//.test(file))).toEqual([]);
});
