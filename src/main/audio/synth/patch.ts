/** One oscillator or one band of noise, with its envelope. A list of frequencies is a glide through them. */
export interface Layer {
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** The pitch, or the middle of the band for noise. */
  hz: readonly number[];
  seconds: number;
  delaySeconds?: number;
  gain?: number;
  attackSeconds?: number;
  /** The share of its length for which it stays loud before dying away. */
  hold?: number;
  lowpassHz?: readonly number[];
  /** The filter's Q. */
  resonance?: number;
  vibrato?: { hz: number; cents: number };
  /** Chops the loudness this many times a second, for rattles and wings. */
  flutterHz?: number;
  /** Frequency modulation that fades, for the clang of a struck thing. */
  clang?: { ratio: number; depth: number };
}

/** The recipe of one sound. */
export type Patch = readonly Layer[];

export type Shaping = Omit<Layer, 'wave' | 'hz' | 'seconds'>;

const source =
  (wave: Layer['wave']) =>
  (hz: number | readonly number[], seconds: number, shaping: Shaping = {}): Patch => [
    { wave, hz: [hz].flat(), seconds, ...shaping },
  ];

export const sine = source('sine');
export const triangle = source('triangle');
export const square = source('square');
export const saw = source('sawtooth');
export const noise = source('noise');

export const mix = (...patches: Patch[]): Patch => patches.flat();

export const after = (seconds: number, ...patches: Patch[]): Patch =>
  mix(...patches).map((layer) => ({ ...layer, delaySeconds: (layer.delaySeconds ?? 0) + seconds }));

export const scaled = (gain: number, ...patches: Patch[]): Patch =>
  mix(...patches).map((layer) => ({ ...layer, gain: (layer.gain ?? 1) * gain }));

export const repeated = (times: number, gapSeconds: number, make: (index: number) => Patch): Patch =>
  Array.from({ length: times }, (_, index) => after(index * gapSeconds, make(index))).flat();

export const secondsOf = (patch: Patch): number =>
  Math.max(...patch.map((layer) => (layer.delaySeconds ?? 0) + layer.seconds));
