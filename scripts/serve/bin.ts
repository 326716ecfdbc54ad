#!/usr/bin/env node
// The installed command. scripts/pack.ts bundles it into bin/, beside the built site.
import { fileURLToPath } from 'node:url';
import { serveFiles } from './files.ts';
import { runServer } from './program.ts';

await runServer('slime-rancher-defense', async () => serveFiles(fileURLToPath(new URL('../dist', import.meta.url))));
