import { watch } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { serveFiles } from './serve/files.ts';
import { GAME_PORT } from './serve/flags.ts';
import { runServer } from './serve/program.ts';
import { ROOT } from './setup/dependencies.mjs';
import { buildSite } from './site/build.ts';

/** Another origin than the game's, so that work in progress meets neither its saves nor its service worker. */
const DEV_PORT = GAME_PORT + 100;
const SITE = join(ROOT, '.cache/dev');
const WATCHED = ['src', 'assets', 'public', 'scripts/art'];
const SETTLE_MS = 100;

const pages = new Set<ServerResponse>();
let building = Promise.resolve();
let settling: NodeJS.Timeout | undefined;

async function rebuild(): Promise<void> {
  try {
    await buildSite(SITE, { liveReload: true });
    console.error('Built. Watching for changes…');
    for (const page of pages) page.write('data: rebuilt\n\n');
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
  }
}

function queueRebuild(): void {
  building = building.then(rebuild);
}

function onChange(): void {
  clearTimeout(settling);
  settling = setTimeout(queueRebuild, SETTLE_MS);
}

await runServer(
  'npm run dev --',
  async () => {
    const files = serveFiles(SITE);
    queueRebuild();
    await building;
    return async (request, response) => {
      if (request.url === '/changes') {
        response.writeHead(200, { 'Content-Type': 'text/event-stream' }).flushHeaders();
        pages.add(response.on('close', () => pages.delete(response)));
        return;
      }
      await building;
      files(request, response);
    };
  },
  {
    defaultPort: DEV_PORT,
    onListening() {
      for (const folder of WATCHED) watch(join(ROOT, folder), { recursive: true }, onChange);
    },
  },
);
