/** A pad's motors take longer to spin up than a phone's, and a shorter pulse is not felt. */
const SHORTEST_MS = 50;
const HEAVIEST_MS = 150;

export interface Pulse {
  startDelay: number;
  duration: number;
  strongMagnitude: number;
  weakMagnitude: number;
}

/** A phone's pattern, of milliseconds on and off in turn, as a pad's pulses. A longer one is heavier too. */
export function pulsesOf(pattern: readonly number[]): Pulse[] {
  let startDelay = 0;
  return pattern.flatMap((ms, index) => {
    const duration = index % 2 === 0 ? Math.max(SHORTEST_MS, ms) : ms;
    const pulse = { startDelay, duration, strongMagnitude: Math.min(1, ms / HEAVIEST_MS), weakMagnitude: 0.5 };
    startDelay += duration;
    return index % 2 === 0 ? [pulse] : [];
  });
}

/** Each effect cuts off the one before, so later pulses wait here and not in the pad. */
export function shake(pad: Gamepad | undefined, pattern: readonly number[]): void {
  for (const { startDelay, ...pulse } of pulsesOf(pattern)) {
    // Some pads and browsers have no motors, and a hidden page may not use them.
    setTimeout(() => pad?.vibrationActuator?.playEffect('dual-rumble', pulse).catch(() => null), startDelay);
  }
}
