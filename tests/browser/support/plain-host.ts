import { serveFiles } from '../../../scripts/serve/files.ts';
import { listen } from '../../../scripts/serve/listen.ts';
import { SITE_FOLDER } from './build-once.ts';

const SUB_PATH = '/games/ranch/';
const EMBEDDING_PAGE = `<!doctype html><title>Arcade</title><link rel="icon" href="data:,">`;

/** A host like GitHub Pages: the game under a sub-path, no headers of ours, and someone else's page at the root. */
export async function startPlainHost() {
  let files = serveFiles(SITE_FOLDER, {});
  const strays: string[] = [];
  const server = await listen((request, response) => {
    if (request.url === '/') return response.writeHead(200, { 'Content-Type': 'text/html' }).end(EMBEDDING_PAGE);
    if (!request.url.startsWith(SUB_PATH)) {
      strays.push(request.url);
      return response.writeHead(404).end();
    }
    request.url = request.url.slice(SUB_PATH.length - 1);
    return files(request, response);
  });
  return {
    ...server,
    /** Requests that left the sub-path. */
    strays,
    gameUrl: (hostname = '127.0.0.1') => `http://${hostname}:${server.port}${SUB_PATH}`,
    deploy(folder: string) {
      files = serveFiles(folder, {});
    },
  };
}
