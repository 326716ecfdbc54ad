// npm runs "prepare" before it packs, and when it installs from a git URL: both need the built game.
// It also runs it after a plain install in the checkout, which needs nothing built.
import { relative } from 'node:path';
import { installDependencies, ROOT } from './dependencies.mjs';

const { npm_command: command = '', npm_config_local_prefix: project = '', npm_config_global: global } = process.env;
const installingOwnDependencies = ['install', 'ci'].includes(command) && relative(project, ROOT) === '' && !global;

if (!installingOwnDependencies) {
  installDependencies();
  const { importTypeScript } = await import('./typescript.mjs');
  await importTypeScript('scripts/pack.ts');
}
