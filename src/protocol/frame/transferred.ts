import { createFrame, Frame, type FrameCapacity, type FrameSender } from './slot.ts';

/** As much of a MessagePort as frames need. */
export interface FramePort {
  postMessage(message: ArrayBuffer, transfer: ArrayBuffer[]): void;
  addEventListener(type: 'message', listener: (event: { data: ArrayBuffer }) => void): void;
  start(): void;
}

/** Besides the one being written: one on show, one waiting to be shown, and one on its way. */
const SPARE_BUFFERS = 3;

function give(port: FramePort, frame: Frame): void {
  const buffer = frame.header.buffer as ArrayBuffer;
  port.postMessage(buffer, [buffer]);
}

function receive(port: FramePort, capacity: FrameCapacity, take: (frame: Frame) => void): void {
  port.addEventListener('message', ({ data }) => take(new Frame(data, 0, capacity)));
  port.start();
}

/** When a busy page holds every spare buffer, the newest frame waits here and leaves as soon as one returns. */
export function copySender(port: FramePort, capacity: FrameCapacity): FrameSender {
  const spares = Array.from({ length: SPARE_BUFFERS }, () => createFrame(capacity));
  let back = createFrame(capacity);
  let waiting = false;

  function send(): void {
    const spare = spares.pop();
    waiting = !spare;
    if (!spare) return;
    give(port, back);
    back = spare;
  }

  receive(port, capacity, (returned) => {
    spares.push(returned);
    if (waiting) send();
  });
  return { back: () => back, send };
}

export function copyReader(port: FramePort, capacity: FrameCapacity): () => Frame | null {
  let front: Frame | null = null;
  let next: Frame | null = null;
  receive(port, capacity, (frame) => {
    if (next) give(port, next);
    next = frame;
  });
  return () => {
    if (next) {
      if (front) give(port, front);
      front = next;
      next = null;
    }
    return front;
  };
}
