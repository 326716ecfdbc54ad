import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { serveFiles } from './files.ts';
import { LOOPBACK, listen } from './listen.ts';

const folder = mkdtempSync(join(tmpdir(), 'ranch-serve-'));
mkdirSync(join(folder, 'site/app'), { recursive: true });
mkdirSync(join(folder, 'site-notes'));
writeFileSync(join(folder, 'site/index.html'), 'the page');
writeFileSync(join(folder, 'site/app/my worker.js'), 'the worker');
for (const path of ['notes.txt', 'site-notes/notes.txt', 'site/.notes']) writeFileSync(join(folder, path), 'private');
symlinkSync(join(folder, 'site-notes'), join(folder, 'site/link'), 'junction');

const server = await listen(serveFiles(join(folder, 'site')));

afterAll(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

/** Not `fetch`, which would tidy the path before sending it. */
async function ask(path: string, method = 'GET') {
  const [response] = await once(request({ host: LOOPBACK, port: server.port, path, method }).end(), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test('the root is the page, whatever the query', async () => {
  expect(await ask('/?seed=1&next=/../')).toMatchObject({ status: 200, body: 'the page' });
});

test('a script has its type, the isolation headers and a policy that allows nothing inline', async () => {
  const { body, headers } = await ask('/app/my%20worker.js');
  expect(body).toBe('the worker');
  expect(headers).toMatchObject({
    'content-type': 'text/javascript; charset=utf-8',
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-embedder-policy': 'require-corp',
  });
  expect(headers['content-security-policy']).toContain("default-src 'none'");
  expect(headers['content-security-policy']).not.toContain('unsafe');
});

test.each([
  '/missing.js',
  '/app',
  '/app/',
  '/.notes',
  '/../notes.txt',
  '/%2e%2e/notes.txt',
  '/app/..%2f..%2fnotes.txt',
  '/..%5cnotes.txt',
  '/../site-notes/notes.txt',
  '/link/notes.txt',
  `/${encodeURI(join(folder, 'notes.txt'))}`,
  '/index.html%00',
  '/%zz',
])('%s is not found', async (path) => {
  expect(await ask(path)).toMatchObject({ status: 404, body: 'Not found\n' });
});

test('HEAD gives the length and no body', async () => {
  expect(await ask('/', 'HEAD')).toMatchObject({ status: 200, body: '', headers: { 'content-length': '8' } });
});

test('nothing can be written', async () => {
  expect(await ask('/index.html', 'PUT')).toMatchObject({ status: 405, headers: { allow: 'GET, HEAD' } });
});
