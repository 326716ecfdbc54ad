import type { Report } from '../protocol/engine.ts';
import { CUE, CUE_KINDS, type Cue, type StampedNotice } from '../protocol/events.ts';
import type { World } from './sim/state/world.ts';
import { viewOf } from './view/index.ts';

/** Ears and eyes cannot follow more of one kind in a tenth of a second. */
const CUES_OF_A_KIND = 4;
const COLLECTED_CUES = 12;
const MAX_NOTICES = 64;

/** Gathers what happens between two reports. */
export class Reporter {
  private cues: Cue[] = [];
  private notices: StampedNotice[] = [];
  private readonly taken = new Uint8Array(CUE_KINDS.length);
  private busyMs = 0;
  private ticks = 0;

  /** Empties the world's cues and notices. */
  gather(world: World): void {
    const { kind, x, y, detail, value, count } = world.cues;
    for (let at = 0; at < count; at++) {
      if (this.taken[kind[at]] >= (kind[at] === CUE.collected ? COLLECTED_CUES : CUES_OF_A_KIND)) continue;
      this.taken[kind[at]]++;
      this.cues.push({
        tick: world.tick,
        kind: CUE_KINDS[kind[at]],
        x: x[at],
        y: y[at],
        detail: detail[at],
        value: value[at],
      });
    }
    world.cues.count = 0;
    if (world.notices.length === 0) return;
    this.notices = [...this.notices, ...world.notices.splice(0)].slice(-MAX_NOTICES);
  }

  spent(ms: number, ticks: number): void {
    this.busyMs += ms;
    this.ticks += ticks;
  }

  take(world: World): Report {
    const report = {
      view: viewOf(world),
      cues: this.cues,
      notices: this.notices,
      tickMs: this.busyMs / Math.max(1, this.ticks),
    };
    this.cues = [];
    this.notices = [];
    this.taken.fill(0);
    this.busyMs = this.ticks = 0;
    return report;
  }
}
