import { parseArgs } from 'node:util';
import { runCommand } from './serve/command.ts';
import { buildSite, DIST } from './site/build.ts';

await runCommand(async () => {
  const { out } = parseArgs({ options: { out: { type: 'string', default: DIST } } }).values;
  await buildSite(out);
  console.error(`Built the site in ${out}`);
});
