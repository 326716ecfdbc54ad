import { ACT } from '../protocol/frame/index.ts';

/** One moment of an act. `travel` and `rise` are shares of its aim's length. The order is that of the shader's rows. */
const REST = { width: 1, height: 1, travel: 0, rise: 0, turn: 0, alpha: 1, white: 0, lean: 0 };
type ActPose = Partial<typeof REST>;

const { abs, cos, sin, PI } = Math;
const ramp = (t: number, from: number, to: number) => Math.min(1, Math.max(0, (t - from) / (to - from)));
const easeOut = (t: number) => 1 - (1 - t) ** 3;
const overshoot = (t: number) => 1 + 3.2 * (t - 1) ** 3 + 2.2 * (t - 1) ** 2;
const arc = (t: number) => 4 * t * (1 - t);
/** A wobble that starts and ends at rest. */
const wobble = (t: number, halfWaves: number) => sin(t * PI * halfWaves) * (1 - t) ** 1.5;
const sized = (size: number, stretch = 0): ActPose => ({ width: size * (1 - stretch), height: size * (1 + stretch) });
/** Unseen before its start, and fading from `from` to its end. */
const life = (t: number, from: number) => (t > 0 ? 1 - ramp(t, from, 1) : 0);

/** Each act as a function of its progress, 0 to 1. They are sampled into a table that both shader languages read. */
const ACTS: Record<keyof typeof ACT, (t: number) => ActPose> = {
  timer: () => ({}),
  pop: (t) => sized(overshoot(t), 0.25 * wobble(t, 3)),
  land: (t) => ({ ...sized(1, -0.42 * wobble(t, 5)), lean: 0.2 * wobble(t, 4) * ramp(t, 0, 0.25) }),
  lunge: (t) => ({ ...sized(1, -0.2 * wobble(t, 2)), travel: easeOut(ramp(t, 0, 0.3)) - ramp(t, 0.35, 1) }),
  windUp: (t) => ({ ...sized(1, -0.16 * easeOut(t)), travel: -easeOut(t), turn: -0.1 * easeOut(t) }),
  spit: (t) => sized(1, 0.3 * wobble(t, 2)),
  jump: (t) => ({
    ...sized(1, t < 0.75 ? 0.16 * wobble(t / 0.75, 1) : -0.2 * arc(ramp(t, 0.75, 1))),
    rise: arc(ramp(t, 0, 0.75)),
  }),
  splat: (t) => ({ ...sized(1, -0.8 * easeOut(ramp(t, 0, 0.5))), alpha: 1 - ramp(t, 0.45, 1) }),
  shrink: (t) => ({ ...sized(overshoot(1 - t)), travel: t * t, turn: 2.5 * t * t }),
  fade: (t) => ({ alpha: 1 - t }),
  burst: (t) => ({ ...sized(1 + 0.5 * easeOut(t)), white: ramp(t, 0, 0.3), alpha: 1 - ramp(t, 0.35, 1) }),
  topple: (t) => ({ turn: -1.45 * ramp(t, 0, 0.45) ** 2 + 0.15 * arc(ramp(t, 0.45, 0.7)), alpha: 1 - ramp(t, 0.6, 1) }),
  float: (t) => ({ ...sized(0.5 + 0.5 * overshoot(ramp(t, 0, 0.25))), travel: easeOut(t), alpha: life(t, 0.7) }),
  strike: (t) => ({ ...sized(0.55 + 0.55 * easeOut(t)), alpha: life(t, 0.5) }),
  expand: (t) => ({ ...sized(easeOut(t)), alpha: life(t, 0.3) }),
  contract: (t) => ({ ...sized(1 - t * t), alpha: ramp(t, 0, 0.2) }),
  drop: (t) => ({ travel: 1 - easeOut(t), rise: abs(sin(t * PI * 2)) * (1 - t) }),
  spray: (t) => ({ ...sized(1 - 0.8 * t * t), travel: easeOut(t), alpha: life(t, 0.7) }),
  fountain: (t) => ({ ...sized(1 - 0.6 * t * t), travel: t * 0.8, rise: 0.8 * arc(t), alpha: life(t, 0.8) }),
  rise: (t) => ({
    ...sized(0.5 + 0.8 * t),
    travel: 0.35 * easeOut(t),
    rise: t,
    alpha: ramp(t, 0, 0.15) * life(t, 0.4),
  }),
  gather: (t) => ({ ...sized(1 - 0.5 * t), travel: 1 - t * t, alpha: ramp(t, 0, 0.3) * life(t, 0.9) }),
  drift: (t) => ({ travel: t, alpha: 0.5 - 0.5 * cos(t * PI * 2) }),
};

export const ACT_KEYS = 17;

export const actRows = (): number[] =>
  Object.keys(ACT).flatMap((name) =>
    Array.from({ length: ACT_KEYS }, (_, key) =>
      Object.values({ ...REST, ...ACTS[name as keyof typeof ACT](key / (ACT_KEYS - 1)) }),
    ).flat(),
  );
