import { serveFiles } from './serve/files.ts';
import { runServer } from './serve/program.ts';
import { buildSite, DIST } from './site/build.ts';

await runServer('npm start --', async () => {
  console.error('Building…');
  await buildSite();
  return serveFiles(DIST);
});
