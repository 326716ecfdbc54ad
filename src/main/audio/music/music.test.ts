import { describe, expect, it } from 'vitest';
import { WORLD_BOSS_KINDS } from '../../../content/world-bosses.ts';
import { marksOf, pitchOf, slotsOf, tonesOf } from '../synth/notation.ts';
import { barsOf, notesOfBar, SECTION_BARS } from './arrange.ts';
import { nextBeat } from './layer.ts';
import { moodOf } from './player.ts';
import { MOODS, pieceOf, quaversOf } from './score.ts';
import { SCORES, scoreOf } from './scores/index.ts';

const ALL_SCORES = [...SCORES, ...WORLD_BOSS_KINDS.map((kind, biome) => scoreOf(biome, kind))];
const sections = [...new Set(ALL_SCORES.flatMap((score) => [score.theme, score.bossTheme]))].flatMap((piece) =>
  Object.entries(piece.sections).map(([name, section]) => ({ name, piece, ...section })),
);

describe('the scores', () => {
  it.each(sections)(
    '$name has eight full bars, each opening on a tone of its chord',
    ({ name, piece, chords, tune }) => {
      expect(piece.form).toContain(name);
      expect(barsOf(chords)).toHaveLength(SECTION_BARS);
      expect(barsOf(tune).map((bar) => slotsOf(bar).length)).toEqual(Array(SECTION_BARS).fill(quaversOf(piece)));
      barsOf(tune).forEach((bar, index) => {
        const tones = tonesOf(slotsOf(barsOf(chords)[index])[0]).map((tone) => tone % 12);
        expect(tones, bar).toContain(pitchOf(marksOf(bar)[0].symbol) % 12);
      });
    },
  );

  it('differ in key and tempo from biome to biome', () => {
    expect(new Set(SCORES.map((score) => score.keySemitones)).size).toBe(SCORES.length);
    expect(new Set(SCORES.map((score) => score.theme.quaversPerMinute)).size).toBe(SCORES.length);
  });

  it('keep every part within the range of a piano, and play a form differently the second time', () => {
    for (const score of ALL_SCORES) {
      for (const mood of MOODS) {
        const length = pieceOf(score, mood).form.length * SECTION_BARS;
        const pass = (from) => Array.from({ length }, (_, bar) => notesOfBar(score, mood, from + bar)).flat();
        expect(pass(0).filter((note) => 'pitch' in note && !(note.pitch >= 21 && note.pitch <= 108))).toEqual([]);
        expect(pass(length).length).not.toBe(pass(0).length);
      }
    }
  });
});

describe('changing the music', () => {
  it('waits for the next beat, even in a limping bar', () => {
    const piece = { beats: [2, 2, 3], quaversPerMinute: 60 };
    expect([7, 8, 9, 12, 13].map((quaver) => nextBeat(piece, { quaver, time: 0 }).time)).toEqual([0, 1, 0, 2, 1]);
  });

  it('gives each world’s boss its own theme in any world, and keeps the world’s for the break', () => {
    expect(new Set(ALL_SCORES.map(({ bossTheme }) => bossTheme)).size).toBe(ALL_SCORES.length);
    expect(scoreOf(0, 'nightStag').bossTheme).toBe(scoreOf(3, 'nightStag').bossTheme);
    expect(scoreOf(0, 'nightStag').theme).toBe(SCORES[0].theme);
    expect(scoreOf(0, 'frostKing')).toBe(SCORES[0]);
    expect([0, 1].map((phase) => moodOf({ wave: { phase: 'fight' }, boss: { kind: 'reaper', phase } }))).toEqual([
      'boss',
      'rage',
    ]);
  });

  it('follows the wave', () => {
    const mood = (phase, boss = null) => moodOf({ wave: { phase }, boss });
    expect(['break', 'lab', 'fight', 'warning', 'defeat'].map((phase) => mood(phase))).toEqual([
      'peace',
      'peace',
      'combat',
      'boss',
      null,
    ]);
    expect([false, true].map((enraged) => mood('fight', { enraged }))).toEqual(['boss', 'rage']);
  });
});
