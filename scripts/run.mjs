// Runs a TypeScript script from a fresh clone: node scripts/run.mjs scripts/sim.ts --seed 1
import { pathToFileURL } from 'node:url';
import { installDependencies } from './setup/dependencies.mjs';

const [entry, ...flags] = process.argv.slice(2);
if (!entry) throw new Error('Usage: node scripts/run.mjs SCRIPT.ts [FLAGS]');

installDependencies();
const { compileForNode } = await import('./setup/typescript.mjs');
const compiled = await compileForNode(entry);
process.argv = [process.execPath, compiled, ...flags];
process.setSourceMapsEnabled(true);
await import(pathToFileURL(compiled).href);
