import { RINGING } from '../synth/instruments.ts';
import { ratioOf } from '../synth/notation.ts';
import { type Note, notesOfBar } from './arrange.ts';
import type { Samples } from './samples.ts';
import { type Mood, type Piece, pieceOf, quaversOf, type Score } from './score.ts';

const RELEASE_SECONDS = 0.05;

/** A place in a piece, in quavers from its start, and the time at which it falls. */
export interface Position {
  quaver: number;
  time: number;
}

const quaverSeconds = (piece: Piece): number => 60 / piece.quaversPerMinute;

/** The first beat at or after a position. */
export function nextBeat(piece: Piece, { quaver, time }: Position): Position {
  let beat = quaver - (quaver % quaversOf(piece));
  for (let index = 0; beat < quaver; index++) beat += piece.beats[index];
  return { quaver: beat, time: time + (beat - quaver) * quaverSeconds(piece) };
}

/** One band playing one piece through a fader of its own, from `entry` until it is faded out. */
export function startLayer(
  output: AudioNode,
  samples: Samples,
  score: Score,
  mood: Mood,
  entry: Position,
  fadeSeconds: number,
) {
  const { context } = output;
  const piece = pieceOf(score, mood);
  const barQuavers = quaversOf(piece);
  const seconds = quaverSeconds(piece);
  const fader = new GainNode(context, { gain: 0 });
  fader.gain.setTargetAtTime(1, entry.time, fadeSeconds / 4);
  fader.connect(output);
  const panners = new Map<number, AudioNode>();
  const next = { ...entry };
  let bar = { number: -1, notes: [] as Note[] };
  let endTime = Number.POSITIVE_INFINITY;

  function pannerAt(pan: number): AudioNode {
    let panner = panners.get(pan);
    if (!panner) {
      panner = new StereoPannerNode(context, { pan });
      panner.connect(fader);
      panners.set(pan, panner);
    }
    return panner;
  }

  function play(note: Note, start: number): void {
    const sample = samples.sampleOf(note);
    if (!sample) return;
    const source = new AudioBufferSourceNode(context, {
      buffer: sample.buffer,
      playbackRate: ratioOf(sample.semitones),
    });
    const level = new GainNode(context, { gain: note.gain });
    source.connect(level).connect(pannerAt(note.pan));
    source.onended = () => level.disconnect();
    source.start(start);
    if ('drum' in note) return;
    const release = RINGING.has(note.instrument) ? RELEASE_SECONDS * 5 : RELEASE_SECONDS;
    const end = start + note.quavers * seconds * 0.9;
    level.gain.setTargetAtTime(0, end, release);
    source.stop(end + release * 5);
  }

  function playQuaver(): void {
    const number = Math.floor(next.quaver / barQuavers);
    if (number !== bar.number) {
      bar = { number, notes: notesOfBar(score, mood, number) };
      void samples.prepare(notesOfBar(score, mood, number + 1));
    }
    const quaver = next.quaver % barQuavers;
    const late = quaver % 2 ? piece.swing : 0;
    for (const note of bar.notes) {
      if (Math.floor(note.quaver) === quaver) play(note, next.time + (note.quaver - quaver + late) * seconds);
    }
  }

  return {
    score,
    mood,
    piece,
    next,
    /** Schedules up to `until`, passing over what a stalled page has missed. False once it has faded away. */
    advance(now: number, until: number): boolean {
      for (; next.time < Math.min(until, endTime); next.quaver++, next.time += seconds) {
        if (next.time >= now) playQuaver();
      }
      if (now > endTime) fader.disconnect();
      return now <= endTime;
    },
    fadeOut(time: number, overSeconds: number): void {
      fader.gain.setTargetAtTime(0, time, overSeconds / 5);
      endTime = time + overSeconds;
    },
  };
}

export type Layer = ReturnType<typeof startLayer>;
