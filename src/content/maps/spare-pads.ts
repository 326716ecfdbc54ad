import type { MapId } from './spec.ts';

/** The site's last switch, which no map uses: it lays one more pad, for the black market's permit. */
export const SPARE_PAD = 0x80;

export const SPARE_PADS: Partial<Record<MapId, readonly [x: number, y: number]>> = {
  millbrook: [350, 140],
  drovers: [1060, 420],
  witchRing: [420, 380],
  rootcoil: [520, 370],
  ebbingFords: [680, 400],
  twoLanterns: [360, 500],
  wanderingGates: [780, 380],
  lastSpans: [1060, 390],
};
