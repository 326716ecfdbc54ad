import { useEffect, useRef, useState } from 'preact/hooks';

/** Does not end while the page is hidden. */
function wait(ms: number): Promise<void> {
  return new Promise((resolve) =>
    setTimeout(() => {
      if (document.hidden) document.addEventListener('visibilitychange', () => resolve(), { once: true });
      else resolve();
    }, ms),
  );
}

/** Shows, one after another, the beats of moves that the rules have already made. `act` gives each one's length in ms. */
export function useBeats<Beat>(act: (beat: Beat) => number, atRest: () => void) {
  const [beat, setBeat] = useState<Beat | null>(null);
  const line = useRef({ waiting: [] as Beat[], running: false, closed: false, act, atRest }).current;
  Object.assign(line, { act, atRest });
  useEffect(() => () => void Object.assign(line, { closed: true }), []);

  async function play(beats: Beat[]): Promise<void> {
    line.waiting.push(...beats);
    if (line.running) return;
    line.running = true;
    for (let next = line.waiting.shift(); next; next = line.waiting.shift()) {
      setBeat(next);
      const ms = line.act(next);
      if (ms > 0) await wait(ms);
      if (line.closed) return;
    }
    line.running = false;
    setBeat(null);
    line.atRest();
  }

  /** Drops all but the last so many. */
  const skip = (keep: number) => line.waiting.splice(0, line.waiting.length - keep);
  return { beat, play, skip };
}
