import type { Backend } from '../../../src/gpu/renderer.ts';
import { createStage } from '../../../src/main/stage/index.ts';
import { capacityFor, openFrameChannel } from '../../../src/protocol/frame/index.ts';
import { VIEW, type Workload } from './workload.ts';

/** The game's whole stage on Low, at full resolution and with no ground. Gives a switch for its worker. */
export async function startOurs({ count }: Workload, backend: Backend, onPacked: (ms: number) => void) {
  const { reader, channel } = openFrameChannel(capacityFor(count));
  const worker = new Worker('packer.js');
  worker.postMessage({ channel, count });
  worker.onmessage = ({ data }) => onPacked(data);

  const host = document.body.appendChild(document.createElement('div'));
  Object.assign(host.style, { position: 'relative', width: `${VIEW.width}px`, height: `${VIEW.height}px` });
  const stage = createStage(host, { frames: reader, backend, quality: 'low', bare: true });
  await stage.drawn();
  if (stage.stats.backend !== backend) throw new Error(`The game did not start on ${backend}.`);
  return (running: boolean) => worker.postMessage(running);
}
