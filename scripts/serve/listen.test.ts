import { expect, onTestFinished, test } from 'vitest';
import { type Address, LOOPBACK, listen } from './listen.ts';

async function saying(words: string, address?: Address) {
  const server = await listen((_, response) => response.end(words), address);
  onTestFinished(server.close);
  return server;
}

test('a busy port is named in the error, with the way out', async () => {
  const { port } = await saying('first');
  await expect(saying('second', { host: LOOPBACK, port })).rejects.toThrow(
    `Port ${port} is already in use. Choose another with --port.`,
  );
});

test('with ports to spare, a busy one gives way to the next that is free', async () => {
  const first = await saying('first');
  const second = await saying('second', { host: LOOPBACK, port: first.port, sparePorts: 20 });
  expect(second.port).toBeGreaterThan(first.port);
  expect(await (await fetch(second.url)).text()).toBe('second');
});
