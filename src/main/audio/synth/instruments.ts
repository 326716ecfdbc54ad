import { hzOf, marksOf, pitchOf } from './notation.ts';
import { after, mix, noise, type Patch, repeated, saw, sine, square, triangle } from './patch.ts';

/** Makes one note. Struck and plucked instruments ring for their own time, whatever is asked. */
export type Instrument = (hz: number, seconds: number) => Patch;

const sustained = (seconds: number, attackSeconds: number) => ({
  attackSeconds: Math.min(attackSeconds, seconds / 3),
  hold: 0.75,
});

export const marimba: Instrument = (hz) =>
  mix(sine(hz, 0.7), sine(hz * 4, 0.14, { gain: 0.3 }), noise(1200, 0.02, { gain: 0.12 }));

export const kalimba: Instrument = (hz) =>
  mix(sine(hz, 1.1, { clang: { ratio: 3, depth: 0.7 } }), sine(hz * 5.4, 0.07, { gain: 0.18 }));

export const chime: Instrument = (hz) =>
  mix(sine(hz, 0.9), sine(hz * 2, 0.45, { gain: 0.25 }), sine(hz * 4.02, 0.16, { gain: 0.1 }));

export const vibraphone: Instrument = (hz) =>
  mix(sine(hz, 2, { gain: 0.6 }), sine(hz, 2, { flutterHz: 5 }), sine(hz * 4, 0.5, { gain: 0.22 }));

export const bell: Instrument = (hz) =>
  mix(sine(hz, 2.2), sine(hz, 1.6, { gain: 0.45, clang: { ratio: 3.5, depth: 1.6 } }), sine(hz / 2, 2, { gain: 0.2 }));

export const ukulele: Instrument = (hz) =>
  mix(triangle(hz, 0.6), saw(hz, 0.4, { gain: 0.5, lowpassHz: [hz * 8, hz * 1.5] }));

export const harp: Instrument = (hz) =>
  mix(sine(hz, 1.6), saw(hz, 1.1, { gain: 0.55, lowpassHz: [hz * 7, hz * 2, hz * 1.2] }));

export const flute: Instrument = (hz, seconds) =>
  mix(
    triangle(hz, seconds, { ...sustained(seconds, 0.04), vibrato: { hz: 5.2, cents: 11 }, lowpassHz: [hz * 5] }),
    sine(hz * 2, seconds, { ...sustained(seconds, 0.06), gain: 0.14 }),
    noise(hz * 2, 0.12, { gain: 0.08, resonance: 3, attackSeconds: 0.02 }),
  );

export const clarinet: Instrument = (hz, seconds) =>
  square(hz, seconds, { ...sustained(seconds, 0.03), lowpassHz: [hz * 3.4, hz * 2.4], vibrato: { hz: 4.6, cents: 8 } });

export const fiddle: Instrument = (hz, seconds) =>
  saw(hz, seconds, { ...sustained(seconds, 0.05), lowpassHz: [2300], resonance: 2, vibrato: { hz: 5.8, cents: 15 } });

export const horn: Instrument = (hz, seconds) =>
  mix(
    saw(hz, seconds, { ...sustained(seconds, 0.03), lowpassHz: [hz * 4, hz * 2.6, hz * 2] }),
    saw(hz * 1.004, seconds, { ...sustained(seconds, 0.05), gain: 0.4, lowpassHz: [hz * 3] }),
  );

export const organ: Instrument = (hz, seconds) =>
  [1, 2, 3, 4, 6].flatMap((stop) =>
    sine(hz * stop * (1 + stop / 4000), seconds, { ...sustained(seconds, 0.02), gain: 1 / stop ** 1.2 }),
  );

export const strings: Instrument = (hz, seconds) =>
  [0.996, 1, 1.005].flatMap((drift) =>
    saw(hz * drift, seconds, { ...sustained(seconds, 0.35), gain: drift === 1 ? 1 : 0.5, lowpassHz: [1000] }),
  );

export const choir: Instrument = (hz, seconds) =>
  [0.997, 1.003].flatMap((drift, singer) =>
    saw(hz * drift, seconds, {
      ...sustained(seconds, 0.45),
      gain: 1 - singer / 2,
      lowpassHz: [620 + 220 * singer],
      resonance: 8,
      vibrato: { hz: 4.4 + singer, cents: 13 },
    }),
  );

export const roundBass: Instrument = (hz) =>
  mix(sine(hz, 1.5, { hold: 0.2, attackSeconds: 0.008 }), saw(hz, 0.9, { gain: 0.6, lowpassHz: [hz * 9, hz * 3] }));

export const rubberBass: Instrument = (hz) =>
  mix(sine(hz, 1.2, { hold: 0.2 }), square(hz, 0.7, { gain: 0.45, lowpassHz: [1100, 260, 180], resonance: 7 }));

export const growlBass: Instrument = (hz) =>
  mix(sine(hz, 1.6, { hold: 0.4 }), saw(hz * 1.003, 1.6, { gain: 0.7, hold: 0.3, lowpassHz: [1100, 420, 300] }));

/** These sound on for a moment after their note has ended. */
export const RINGING: ReadonlySet<Instrument> = new Set([
  marimba,
  kalimba,
  chime,
  vibraphone,
  bell,
  harp,
  strings,
  choir,
]);

/** Drums keep their own pitch. */
export const DRUMS = {
  kick: mix(sine([150, 58, 46, 42], 0.24), triangle([320, 110], 0.04, { gain: 0.4 })),
  taiko: mix(sine([135, 78, 66, 62], 0.55), noise([420, 160], 0.16, { gain: 0.55 })),
  frameDrum: mix(sine([190, 118, 104], 0.26), noise(700, 0.05, { gain: 0.35 })),
  snare: mix(noise([2400, 1500], 0.17, { resonance: 0.8 }), triangle([230, 170], 0.09, { gain: 0.8 })),
  clap: mix(
    repeated(2, 0.011, () => noise(1300, 0.02)),
    after(0.022, noise(1500, 0.13, { resonance: 1.4 })),
  ),
  shaker: noise(6200, 0.07, { attackSeconds: 0.014, resonance: 2 }),
  tambourine: noise(6800, 0.15, { resonance: 5, flutterHz: 55 }),
  brush: noise([3800, 2600], 0.2, { attackSeconds: 0.02 }),
  woodblock: mix(sine([940, 880], 0.06), sine(2310, 0.02, { gain: 0.3 })),
  drip: sine([380, 620, 1150], 0.09),
  anvil: sine(1180, 0.3, { clang: { ratio: 1.41, depth: 1.8 } }),
  cymbal: noise([5600, 4200], 1.5, { resonance: 0.9 }),
} satisfies Record<string, Patch>;

/** A short line of notes as one patch; `+` joins the notes of a chord. */
export const phrase = (instrument: Instrument, slotSeconds: number, line: string): Patch =>
  marksOf(line).flatMap(({ symbol, slot, slots }) =>
    symbol
      .split('+')
      .flatMap((note) => after(slot * slotSeconds, instrument(hzOf(pitchOf(note)), slots * slotSeconds + 0.08))),
  );
