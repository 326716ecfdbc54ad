import { TICKS_PER_SECOND } from '../../content/time.ts';
import type { World } from '../sim/state/world.ts';

/** The middle of a first run, where the field is judged. */
const WATCHED = { fromWave: 11, untilWave: 19 };

export function median(figures: readonly number[]): number {
  const sorted = figures.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

/** Times the empty field and each enemy's life, if it is told of every tick. Both are null for a run that ends before then. */
export function watchField({ enemies }: World) {
  const tenant = new Int32Array(enemies.id.length);
  const cameAt = new Float64Array(enemies.id.length);
  const lives: number[] = [];
  let [watched, empty, end] = [0, 0, 0];
  return {
    note({ run, tick }: World): void {
      if (run.wave < WATCHED.fromWave || run.wave > WATCHED.untilWave) return;
      watched++;
      if (enemies.count === 0) empty++;
      end = Math.max(end, enemies.end);
      for (let row = 0; row < end; row++) {
        if (tenant[row] === enemies.id[row]) continue;
        if (tenant[row] !== 0) lives.push((tick - cameAt[row]) / TICKS_PER_SECOND);
        tenant[row] = enemies.id[row];
        cameAt[row] = tick;
      }
    },
    figures: () => ({
      emptyFieldShare: watched > 0 ? empty / watched : null,
      medianEnemySeconds: lives.length > 0 ? median(lives) : null,
    }),
  };
}
