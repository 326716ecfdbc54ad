// Makes everything that the package ships: the site, and a server for it that needs only Node.
import { build } from 'esbuild';
import { command } from '../esbuild.config.mjs';
import { runCommand } from './serve/command.ts';
import { buildSite } from './site/build.ts';

await runCommand(async () => {
  await buildSite();
  await build(command);
});
