import { type Frame, type FrameCapacity, slotBytes } from './slot.ts';
import { copyReader, copySender, type FramePort } from './transferred.ts';
import { sharedBytes, sharedReader, sharedSender } from './triple-buffer.ts';
import { FrameWriter } from './writer.ts';

/** All that the worker needs in order to publish frames. Plain data: pass it in a message. */
export type FrameChannel =
  | { readonly transport: 'shared'; readonly capacity: FrameCapacity; readonly memory: SharedArrayBuffer }
  | { readonly transport: 'copy'; readonly capacity: FrameCapacity; readonly port: FramePort };

export interface FramePublisher {
  /** Call `writer.begin(tick)`, draw, then publish. */
  readonly writer: FrameWriter;
  /**
   * Hands the frame over without waiting. `spanTicks` have passed since the last one, and the page is to play them
   * over `spanMs` of real time: the expected wait for the next frame, or 0 while paused.
   */
  publish(spanTicks: number, spanMs: number): void;
}

export interface FrameReader {
  readonly transport: FrameChannel['transport'];
  readonly capacity: FrameCapacity;
  /** The newest whole frame, or null before the first. It stays untouched until the next poll. */
  poll(): Frame | null;
}

/**
 * Opens the page's end. Frames are shared unless a `MessageChannel` is given, as it must be on a page without
 * cross-origin isolation. Send `channel` to the worker with `transfer` as the message's transfer list.
 */
export function openFrameChannel<Port extends FramePort>(
  capacity: FrameCapacity,
  ports?: { port1: Port; port2: Port },
): { reader: FrameReader; channel: FrameChannel; transfer: Port[] } {
  if (ports) {
    return {
      reader: { transport: 'copy', capacity, poll: copyReader(ports.port1, capacity) },
      channel: { transport: 'copy', capacity, port: ports.port2 },
      transfer: [ports.port2],
    };
  }
  const memory = new SharedArrayBuffer(sharedBytes(slotBytes(capacity)));
  return {
    reader: { transport: 'shared', capacity, poll: sharedReader(memory, capacity) },
    channel: { transport: 'shared', capacity, memory },
    transfer: [],
  };
}

/** Opens the worker's end. A channel takes one publisher in its life. */
export function createFramePublisher(channel: FrameChannel): FramePublisher {
  const writer = new FrameWriter(channel.capacity);
  const sender =
    channel.transport === 'shared'
      ? sharedSender(channel.memory, channel.capacity)
      : copySender(channel.port, channel.capacity);
  return {
    writer,
    publish(spanTicks, spanMs) {
      writer.finish(sender.back(), spanTicks, spanMs);
      sender.send();
    },
  };
}
