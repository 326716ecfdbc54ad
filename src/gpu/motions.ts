import { MOTION } from '../protocol/frame/index.ts';

/** A motion is one sine wave, and how much of each effect follows it. The order is the order in the shader's rows. */
const STILL = {
  hertz: 0,
  /** How much it quivers after a blow, as jelly does. */
  quiver: 0,
  squash: 0,
  /** A bounce is the wave with its troughs turned up: two to a cycle. */
  squashOnBounce: 0,
  floatUnits: 0,
  bounceUnits: 0,
  rockRadians: 0,
  lean: 0,
  spin: 0,
  swell: 0,
  roamUnits: 0,
  stretch: 0,
};

const MOTIONS: Record<keyof typeof MOTION, Partial<typeof STILL> & { onGameTime?: true }> = {
  none: {},
  jelly: { hertz: 0.9, quiver: 1, squash: 0.045, lean: 0.025 },
  hop: { hertz: 1.4, quiver: 1, onGameTime: true, squashOnBounce: 0.26, bounceUnits: 5, rockRadians: 0.04 },
  scuttle: { hertz: 2.6, onGameTime: true, squashOnBounce: 0.05, bounceUnits: 1.2, rockRadians: 0.05 },
  lumber: { hertz: 0.8, onGameTime: true, squashOnBounce: 0.06, bounceUnits: 2, rockRadians: 0.045 },
  breathe: { hertz: 0.45, quiver: 0.3, squash: 0.025 },
  bob: { hertz: 0.8, floatUnits: 2, rockRadians: 0.04 },
  flutter: { hertz: 2.5, squashOnBounce: 0.2, floatUnits: 1.2 },
  sway: { hertz: 0.4, lean: 0.13 },
  swayTree: { hertz: 0.22, lean: 0.022, squash: 0.005 },
  spin: { hertz: 1, spin: 1 },
  spinSlow: { hertz: 0.125, spin: 1 },
  pulse: { hertz: 1.2, swell: 0.08 },
  dangle: { hertz: 1.5, quiver: 1, stretch: 0.16, squash: 0.04, lean: 0.09 },
  tremble: { hertz: 9, quiver: 0.3, lean: 0.06 },
  roam: { hertz: 0.1, roamUnits: 20 },
  throb: { hertz: 0.5, swell: 0.09 },
};

/** A motion on game time is stored with its rate negative. */
export const motionRows = (): number[] =>
  Object.keys(MOTION).flatMap((name) => {
    const { onGameTime, hertz = 0, ...amounts } = MOTIONS[name as keyof typeof MOTION];
    return Object.values({ ...STILL, ...amounts, hertz: onGameTime ? -hertz : hertz });
  });
