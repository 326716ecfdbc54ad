import { createListeners } from './listeners.ts';

// biome-ignore format: what is poked, then what is said and done
export type CellarNoise =
  | 'lantern' | 'barrel' | 'cellarSpider' | 'jar' | 'brew' | 'brick'
  | 'keeper' | 'cork' | 'rightAnswer' | 'wrongAnswer' | 'quizPrize' | 'logIn';

/** The cellar's screens call it, and the sound listens. */
export const cellarNoises = createListeners<[noise: CellarNoise]>();
