import { PICK, PICK_WORDS } from './layout.ts';

/** The tappable entities of the frame being written. One spare row takes whatever does not fit. */
export class PickTable {
  readonly floats: Float32Array;
  count = 0;
  dropped = 0;
  private readonly words: Uint32Array;
  private readonly capacity: number;

  constructor(capacity: number) {
    this.capacity = capacity;
    this.words = new Uint32Array((capacity + 1) * PICK_WORDS);
    this.floats = new Float32Array(this.words.buffer);
  }

  clear(): void {
    this.count = this.dropped = 0;
  }

  /** Gives the row's first word. The caller writes the place, since fractions passed to a call may be boxed. */
  add(id: number, kind: number): number {
    const at = this.count * PICK_WORDS;
    if (this.count < this.capacity) this.count++;
    else this.dropped++;
    this.words[at + PICK.id] = id;
    this.words[at + PICK.kind] = kind;
    return at;
  }

  copyTo(words: Uint32Array): void {
    words.set(this.words.subarray(0, this.count * PICK_WORDS));
  }
}
