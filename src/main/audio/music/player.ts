import { isWorldBoss } from '../../../content/world-bosses.ts';
import type { View } from '../../../protocol/view.ts';
import { notesOfBar, SECTION_BARS } from './arrange.ts';
import { type Layer, nextBeat, startLayer } from './layer.ts';
import { createSamples } from './samples.ts';
import { type Mood, type Piece, pieceOf, quaversOf, type Score } from './score.ts';

/** Notes are scheduled this far ahead, so that a slow frame leaves no hole. */
const LOOKAHEAD_SECONDS = 0.5;
const FADE_SECONDS = 1.6;
/** A new piece has a tempo of its own, so the old one must not linger under it. */
const CUT_SECONDS = 0.5;

/** Null is silence. */
export function moodOf({ wave, boss }: Pick<View, 'wave' | 'boss'>): Mood | null {
  if (wave.phase === 'defeat') return null;
  if (wave.phase === 'break' || wave.phase === 'lab') return 'peace';
  if (boss) return boss.enraged || (isWorldBoss(boss.kind) && boss.phase > 0) ? 'rage' : 'boss';
  return wave.phase === 'warning' ? 'boss' : 'combat';
}

export function createMusicPlayer(output: AudioNode) {
  let bank:
    | { score: Score; samples: ReturnType<typeof createSamples>; moods: Map<Mood, Promise<void> | 'ready'> }
    | undefined;
  let playing: Layer | undefined;
  let layers: Layer[] = [];
  /** Where each piece was left, so that it comes back with a section not yet heard. */
  const bookmarks = new Map<Piece, number>();

  /** Bakes what a band needs. Only one biome's instruments are kept. */
  function prepare(score: Score, mood: Mood): Promise<void> | 'ready' {
    if (bank?.score !== score) bank = { score, samples: createSamples(), moods: new Map() };
    const { samples, moods } = bank;
    let state = moods.get(mood);
    if (!state) {
      const notes = Array.from({ length: SECTION_BARS * 3 }, (_, bar) => notesOfBar(score, mood, bar)).flat();
      state = samples.prepare(notes).then(() => void moods.set(mood, 'ready'));
      moods.set(mood, state);
    }
    return state;
  }

  function change(score: Score, mood: Mood | null, now: number): void {
    const beat = playing ? nextBeat(playing.piece, playing.next) : { quaver: 0, time: now + 0.05 };
    const piece = mood && pieceOf(score, mood);
    const carriesOn = piece === playing?.piece;
    if (playing) {
      playing.fadeOut(beat.time, carriesOn ? FADE_SECONDS : CUT_SECONDS);
      const section = SECTION_BARS * quaversOf(playing.piece);
      bookmarks.set(playing.piece, Math.ceil(beat.quaver / section) * section);
    }
    playing = undefined;
    if (!mood || !piece || !bank) return;
    const entry = carriesOn ? beat : { quaver: bookmarks.get(piece) ?? 0, time: beat.time };
    playing = startLayer(output, bank.samples, score, mood, entry, carriesOn ? FADE_SECONDS / 2 : CUT_SECONDS / 4);
    layers.push(playing);
  }

  return {
    prepare,
    /** Call several times a second with what should be heard. The change falls on the next beat. */
    advance(score: Score, mood: Mood | null, now: number): void {
      layers = layers.filter((layer) => layer.advance(now, now + LOOKAHEAD_SECONDS));
      const changed = mood ? playing?.mood !== mood || playing.score !== score : playing !== undefined;
      if (!changed || (mood && prepare(score, mood) !== 'ready')) return;
      change(score, mood, now);
      playing?.advance(now, now + LOOKAHEAD_SECONDS);
    },
  };
}
