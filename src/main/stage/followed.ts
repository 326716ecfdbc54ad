import { type Frame, PICK, PICK_WORDS } from '../../protocol/frame/index.ts';

/** A pickable thing, and where it was in the frame before. */
const body = { id: 0, x: 0, y: 0, radius: 0, fromX: 0, fromY: 0 };
export type Body = Readonly<typeof body>;

function createTable(rows: number) {
  const words = new Uint32Array(rows * PICK_WORDS);
  return { words, floats: new Float32Array(words.buffer), count: 0 };
}

/** The last two pick tables, so that a ring can glide along with its body. It makes no object for any of them. */
export class Followed {
  sequence = 0;
  private now = createTable(0);
  private before = createTable(0);

  get count(): number {
    return this.now.count;
  }

  take(frame: Frame): void {
    if (frame.sequence === this.sequence) return;
    const { pickWords, pickCount } = frame;
    const spare =
      this.before.words.length < pickWords.length ? createTable(pickWords.length / PICK_WORDS) : this.before;
    this.before = this.now;
    if (frame.sequence !== this.sequence + 1) this.before.count = 0;
    this.now = spare;
    spare.words.set(pickWords.subarray(0, pickCount * PICK_WORDS));
    spare.count = pickCount;
    this.sequence = frame.sequence;
  }

  /** Visits each wanted thing. The body holds only until the next visit. */
  visitEach(wanted: (id: number) => boolean, visit: (body: Body) => void): void {
    const { now, before } = this;
    // Both tables are in much the same order, so each search begins where the last one ended.
    let found = 0;
    for (let at = 0; at < now.count * PICK_WORDS; at += PICK_WORDS) {
      body.id = now.words[at + PICK.id];
      if (!wanted(body.id)) continue;
      body.x = body.fromX = now.floats[at + PICK.x];
      body.y = body.fromY = now.floats[at + PICK.y];
      body.radius = now.floats[at + PICK.radius];
      for (let tried = 0; tried < before.count; tried++) {
        const row = (found + tried) % before.count;
        if (before.words[row * PICK_WORDS + PICK.id] !== body.id) continue;
        body.fromX = before.floats[row * PICK_WORDS + PICK.x];
        body.fromY = before.floats[row * PICK_WORDS + PICK.y];
        found = row;
        break;
      }
      visit(body);
    }
  }
}
