import { Frame, type FrameCapacity, type FrameSender, slotBytes } from './slot.ts';

/**
 * Three slots: the writer owns one, the reader owns one, and one atomic word names the third. Each side only ever
 * swaps its own slot for that third, so neither waits and neither can touch the slot that the other is using.
 */
const CONTROL_BYTES = 8;
const SLOT_MASK = 3;
/** Set on the middle slot by the writer and cleared by the reader: it holds a frame not yet seen. */
const FRESH = 4;

export const sharedBytes = (bytesPerSlot: number): number => CONTROL_BYTES + 3 * bytesPerSlot;

function views(memory: SharedArrayBuffer, capacity: FrameCapacity) {
  return {
    middle: new Int32Array(memory, 0, 1),
    slots: [0, 1, 2].map((slot) => new Frame(memory, CONTROL_BYTES + slot * slotBytes(capacity), capacity)),
  };
}

export function sharedSender(memory: SharedArrayBuffer, capacity: FrameCapacity): FrameSender {
  const { middle, slots } = views(memory, capacity);
  let back = 1;
  return {
    back: () => slots[back],
    send() {
      back = Atomics.exchange(middle, 0, back | FRESH) & SLOT_MASK;
    },
  };
}

export function sharedReader(memory: SharedArrayBuffer, capacity: FrameCapacity): () => Frame | null {
  const { middle, slots } = views(memory, capacity);
  let front = 2;
  return () => {
    if (Atomics.load(middle, 0) & FRESH) front = Atomics.exchange(middle, 0, front) & SLOT_MASK;
    return slots[front].sequence > 0 ? slots[front] : null;
  };
}
