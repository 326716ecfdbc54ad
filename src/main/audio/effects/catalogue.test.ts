import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CUE_KINDS } from '../../../protocol/events.ts';
import { allSounds, CUE_SOUNDS, HAND_SOUNDS, NOTICE_SOUNDS, soundOfNotice, soundOfVerdict } from './catalogue.ts';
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
