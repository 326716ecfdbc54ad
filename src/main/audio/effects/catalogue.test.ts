import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { BREED } from '../../../content/breeds.ts';
import { STRAIN_IDS } from '../../../content/strains.ts';
import { CUE_KINDS } from '../../../protocol/events.ts';
import {
  allSounds,
  CUE_SOUNDS,
  HAND_SOUNDS,
  NOTICE_SOUNDS,
  soundOfCue,
  soundOfNotice,
  soundOfVerdict,
} from './catalogue.ts';
import { JINGLES } from './jingles.ts';

// Notice types exist only for the compiler, so they are read from the source.
const events = readFileSync(new URL('../../../protocol/events.ts', import.meta.url), 'utf8');
const NOTICE_TYPES = [...events.matchAll(/\btype: '(\w+)'/g)].map((match) => match[1]);

describe('the catalogue of sounds', () => {
  it('gives every cue a sound, or lists it as silent', () => {
    expect(Object.keys(CUE_SOUNDS).sort()).toEqual([...CUE_KINDS].sort());
  });

  it('gives every notice a sound, or lists it as silent, in NOTICE_SOUNDS', () => {
    expect(Object.keys(NOTICE_SOUNDS).sort()).toEqual(NOTICE_TYPES.sort());
  });

  it('bakes every sound that a notice uses', () => {
    const baked = allSounds();
    expect(Object.entries(NOTICE_SOUNDS).filter(([, sound]) => sound && !baked.has(sound))).toEqual([]);
  });

  it('gives each strain a voice, and a hybrid both of its own by turns', () => {
    const heard = (breed, tick = 0) => soundOfCue({ kind: 'strainHit', detail: BREED[breed], tick });
    expect(new Set(STRAIN_IDS.map((strain) => heard(`${strain}+plain`))).size).toBe(STRAIN_IDS.length);
    expect([heard('ember+gale', 0), heard('ember+gale', 1)]).toEqual([heard('ember+ember'), heard('gale+gale')]);
  });

  it('makes more of a stud that is new to the herd book', () => {
    const [known, found] = [false, true].map((discovery) => soundOfNotice({ type: 'studJoins', discovery }));
    expect(found).not.toBe(known);
    expect(allSounds().has(found)).toBe(true);
  });

  it('plays a plain jingle for a notice that it does not know', () => {
    expect(soundOfNotice({ type: 'somethingNew' })).toBe(JINGLES.news);
  });

  it('rings up a purchase and buzzes at a refusal, but not at a sweep of the pointer', () => {
    const refused = { ok: false, reason: 'tokens' };
    expect(soundOfVerdict({ type: 'pen' }, { ok: true })).toBe(HAND_SOUNDS.bought);
    expect(soundOfVerdict({ type: 'pen' }, refused)).toBe(HAND_SOUNDS.refused);
    expect(soundOfVerdict({ type: 'collect', ids: [1] }, refused)).toBeNull();
  });
});
