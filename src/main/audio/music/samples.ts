import { bake } from '../synth/bake.ts';
import type { Instrument } from '../synth/instruments.ts';
import { hzOf } from '../synth/notation.ts';
import type { Patch } from '../synth/patch.ts';
import type { Note } from './arrange.ts';

/** Longer than any bar. */
const NOTE_SECONDS = 3.6;

/** Each instrument is baked once an octave, when first asked for, and played faster or slower from there. */
export function createSamples() {
  const baked = new Map<Instrument | Patch, Map<number, AudioBuffer | Promise<unknown>>>();
  let queue: Promise<unknown> = Promise.resolve();

  function sampleOf(note: Note): { buffer: AudioBuffer; semitones: number } | null {
    const [voice, pitch] = 'drum' in note ? [note.drum, 0] : [note.instrument, note.pitch];
    const root = 12 * Math.round(pitch / 12);
    const octaves = baked.get(voice) ?? new Map<number, AudioBuffer | Promise<unknown>>();
    const buffer = octaves.get(root);
    if (buffer) return buffer instanceof Promise ? null : { buffer, semitones: pitch - root };
    queue = queue.then(async () =>
      octaves.set(root, await bake(typeof voice === 'function' ? voice(hzOf(root), NOTE_SECONDS) : voice)),
    );
    baked.set(voice, octaves.set(root, queue));
    return null;
  }

  return {
    sampleOf,
    /** Resolves once all these notes can be played. */
    async prepare(notes: readonly Note[]): Promise<void> {
      for (const note of notes) sampleOf(note);
      await queue;
    },
  };
}

export type Samples = ReturnType<typeof createSamples>;
