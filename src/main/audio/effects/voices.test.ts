import { describe, expect, it } from 'vitest';
import { ROLES } from './sound.ts';
import { admit, createVoices, MAX_VOICES } from './voices.ts';

const voice = (role, family, start = 0, seconds = 1) => ({ role, family, start, end: start + seconds });

function fill(voices, role, count) {
  return Array.from({ length: count }, (_, index) => admit(voices, voice(role, `${role} ${index}`)));
}

describe('voice limits', () => {
  it('plays one of a family at a time, however many are asked for', () => {
    const voices = createVoices();
    expect(admit(voices, voice('patter', 'shot'))).toEqual({ gain: 1 });
    expect(admit(voices, voice('patter', 'shot', 0.01))).toBeNull();
    expect(admit(voices, voice('patter', 'bite', 0.01))).not.toBeNull();
    expect(admit(voices, voice('patter', 'shot', 0.2))).not.toBeNull();
  });

  it('drops background sounds past their share, until one has ended', () => {
    const voices = createVoices();
    expect(fill(voices, 'patter', 20).filter(Boolean)).toHaveLength(ROLES.patter.voices);
    expect(admit(voices, voice('patter', 'later', 1.1))).not.toBeNull();
  });

  it('gives the least important voice to a signal when all are taken', () => {
    const voices = createVoices();
    fill(voices, 'event', ROLES.event.voices);
    fill(voices, 'patter', 2);
    fill(voices, 'answer', MAX_VOICES - ROLES.event.voices - 2);
    expect(voices.sounding).toHaveLength(MAX_VOICES);
    expect(admit(voices, voice('patter', 'one more'))).toBeNull();
    expect(admit(voices, voice('signal', 'house')).replaces.role).toBe('patter');
    expect(voices.sounding).toHaveLength(MAX_VOICES);
  });

  it('lets a new stinger cut off the old one', () => {
    const voices = createVoices();
    admit(voices, voice('stinger', 'boss fell', 0, 4));
    expect(admit(voices, voice('stinger', 'victory', 1)).replaces.family).toBe('boss fell');
  });

  it('makes a sound that never stops quieter and rarer, and forgets after a rest', () => {
    const voices = createVoices();
    const second = (from) =>
      Array.from({ length: 100 }, (_, step) => admit(voices, voice('patter', 'shot', from + step / 100, 0.05))).filter(
        Boolean,
      );
    const seconds = Array.from({ length: 20 }, (_, from) => second(from));
    expect(seconds[19].length).toBeGreaterThan(0);
    expect(seconds[19].length).toBeLessThan(seconds[0].length * 0.7);
    expect(seconds[19][0].gain).toBeLessThan(0.6);
    expect(second(50)[0].gain).toBeGreaterThan(0.99);
  });
});
