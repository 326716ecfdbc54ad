import * as v from 'valibot';
import { type Chapter, MAX_INPUT_BYTES, type Refused, type Replay, refuse } from '../../protocol/saves.ts';
import { seal, unseal } from '../save/envelope.ts';
import { readSave } from '../save/index.ts';

/** Of the file around the checkpoints, which are saves and have a version of their own. */
const REPLAY_VERSION = 1;
const MOST_CHAPTERS = 1000;

const tick = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const FileSchema = v.object({
  rules: v.pipe(v.string(), v.maxLength(64)),
  chapters: v.pipe(
    v.array(v.object({ endTick: tick, opening: v.string(), commands: v.array(v.tuple([tick, v.unknown()])) })),
    v.minLength(1),
    v.maxLength(MOST_CHAPTERS),
  ),
});

/** A run too long for the reader's limits loses its earliest waves. */
export function writeReplay({ rules, chapters }: Replay): string {
  for (let kept = Math.min(chapters.length, MOST_CHAPTERS); ; kept = Math.floor(kept * 0.8)) {
    const text = seal('replay', REPLAY_VERSION, { rules, chapters: chapters.slice(chapters.length - kept) });
    if (text.length <= MAX_INPUT_BYTES) return text;
  }
}

/** Takes any text and never throws. What a chapter says of itself comes from its checkpoint, so the two agree. */
export function readReplay(text: string): { ok: true; replay: Replay } | Refused {
  const opened = unseal('replay', REPLAY_VERSION, text);
  if (!opened.ok) return opened;
  const { success, output } = v.safeParse(FileSchema, opened.data, { abortEarly: true });
  if (!success) return refuse('invalid', 'replay');
  const chapters: Chapter[] = [];
  for (const chapter of output.chapters) {
    const read = readSave(chapter.opening);
    if (!read.ok) return refuse(read.fault === 'newer' ? 'newer' : 'invalid', 'replay');
    const { tick: startTick, run } = read.snapshot;
    if (chapter.endTick < startTick || startTick < (chapters.at(-1)?.endTick ?? 0)) return refuse('invalid', 'replay');
    chapters.push({ ...chapter, startTick, wave: run.wave, biome: run.biome });
  }
  return { ok: true, replay: { rules: output.rules, chapters } };
}
