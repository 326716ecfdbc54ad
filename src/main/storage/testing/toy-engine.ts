import type { Origin } from '../../../protocol/engine.ts';
import { type Readable, type Refused, refuse, type Saved } from '../../../protocol/saves.ts';

/** A game reduced to what storage must keep. */
export interface ToyGame {
  seed: number;
  playedSeconds: number;
  secondsPaid: number;
  bestWave: number;
  daily: boolean;
}

export const toySave = (game: Partial<ToyGame>): string =>
  JSON.stringify({ seed: 0, playedSeconds: 0, secondsPaid: 0, bestWave: 0, daily: false, ...game });

export class ToyEngine {
  game: ToyGame | null = null;
  private serial = 0;

  open(origin: Origin): Saved {
    const text =
      origin.type === 'save'
        ? origin.text
        : toySave({ seed: 'seed' in origin ? origin.seed : 0, daily: origin.type === 'daily' });
    this.game = JSON.parse(text);
    return this.save();
  }

  save(): Saved {
    if (!this.game) throw new Error('No game is open.');
    return { serial: ++this.serial, text: JSON.stringify(this.game) };
  }

  examine(text: string): Readable | Refused {
    if (!/^\{"seed".*\}$/.test(text)) return refuse(text === 'newer' ? 'newer' : 'altered', 'save');
    const summary = { wave: 1, biome: 0, slimes: 1, tokens: 0, genes: 0, prestiges: 0, cores: 0, ...JSON.parse(text) };
    return { ok: true, summary, repairs: [], migrated: false };
  }

  send({ seconds }: { type: 'away'; seconds: number }): void {
    if (!this.game) throw new Error('No game is open.');
    this.game.secondsPaid += seconds;
  }
}
