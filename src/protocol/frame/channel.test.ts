import { MessageChannel, Worker } from 'node:worker_threads';
import { buildSync } from 'esbuild';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createFramePublisher, INSTANCE, INSTANCE_WORDS, openFrameChannel } from './index.ts';
import { publishStamped, spritesAt } from './testing/stamped-frames.ts';

const CAPACITY = { instances: 256, picks: 256 };

function open(transport) {
  const ports = transport === 'copy' ? new MessageChannel() : undefined;
  onTestFinished(() => ports?.port1.close());
  return openFrameChannel(CAPACITY, ports);
}

function isWhole(frame) {
  const { tick, instances } = frame;
  const floats = new Float32Array(instances.buffer, instances.byteOffset, instances.length);
  const stamps = Array.from({ length: frame.instanceCount }, (_, at) => floats[at * INSTANCE_WORDS + INSTANCE.x.word]);
  stamps.push(...frame.picks().map(({ id }) => id), frame.readLook({}).flashTick, frame.sequence);
  return stamps.length === 2 * spritesAt(tick) + 2 && stamps.every((stamp) => stamp === tick);
}

describe.each(['shared', 'copy'])('frames over the %s transport', (transport) => {
  it('are absent until one is published', () => {
    expect(open(transport).reader.poll()).toBeNull();
  });

  it('end on the newest, however many the reader has missed', async () => {
    const { reader, channel } = open(transport);
    const publisher = createFramePublisher(channel);
    for (let tick = 1; tick <= 20; tick++) publishStamped(publisher, tick);
    await vi.waitFor(() => expect(reader.poll()?.tick).toBe(20), { timeout: 20_000 });
    expect(isWhole(reader.poll())).toBe(true);
  });

  it('are never torn and never go back while another thread writes flat out', async () => {
    const { reader, channel, transfer } = open(transport);
    const entryPoints = [`${import.meta.dirname}/testing/stamped-frames.ts`];
    const [script] = buildSync({ entryPoints, bundle: true, platform: 'node', write: false }).outputFiles;
    const worker = new Worker(script.text, { eval: true, workerData: { channel }, transferList: transfer });
    onTestFinished(() => worker.terminate());

    let lastTick = 0;
    for (let seen = 0; seen < 300; ) {
      const frame = reader.poll();
      const tick = frame?.tick ?? 0;
      if (tick === lastTick) {
        await new Promise(setImmediate);
        continue;
      }
      expect(tick).toBeGreaterThan(lastTick);
      // Reading is slower than writing, so the writer laps the reader while it holds this frame.
      expect([isWhole(frame), isWhole(frame), frame.tick]).toEqual([true, true, tick]);
      lastTick = tick;
      seen++;
    }
  }, 60_000);
});
