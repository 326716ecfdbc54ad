import { useEffect, useRef, useState } from 'preact/hooks';
import { serve, stepBricks } from '../../../../../arcade/bricks/rules.ts';
import { newBricks, STEPS_PER_SECOND } from '../../../../../arcade/bricks/state.ts';
import { COURT } from '../../../../../arcade/bricks/walls.ts';
import type { Host } from '../kit/cabinets.ts';
import { hear } from '../kit/sound.ts';
import { drawCourt } from './draw.ts';
import { noEffects, react } from './effects.ts';

/** A key nudges the log at first, and soon sweeps it. In units a step. */
const KEY_SPEED = { first: 1.6, gain: 0.14, most: 4.6 };
/** After a stall the game slows down, so that no ball is lost unseen. */
const LONGEST_FRAME_SECONDS = 0.06;
const KEYS: Record<string, number> = { ArrowLeft: -1, KeyA: -1, ArrowRight: 1, KeyD: 1 };

/** Runs the game at its own fixed rate, and draws it every frame. */
export function useCourt({ seed, playing, keep, show }: Host) {
  const [game] = useState(() => newBricks(seed));
  const [paused, pause] = useState(false);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [{ hand, effects }] = useState(() => ({
    hand: { x: game.paddleX, keys: [] as string[], steps: 0 },
    effects: noEffects(),
  }));

  function step(): void {
    const way = KEYS[hand.keys.at(-1) ?? ''] ?? 0;
    hand.x += way * Math.min(KEY_SPEED.most, KEY_SPEED.first + KEY_SPEED.gain * hand.steps++);
    const events = stepBricks(game, hand.x);
    hand.x = game.paddleX;
    for (const event of events) react(effects, game, event);
    if (events.length === 0) return;
    keep(game.score);
    show({ ...game });
  }

  useEffect(() => {
    const element = canvas.current;
    const ctx = element?.getContext('2d');
    if (!element || !ctx) return;
    let [lastMs, owed, frame] = [0, 0, 0];
    const draw = (ms: number) => {
      const seconds = paused || lastMs === 0 ? 0 : Math.min(LONGEST_FRAME_SECONDS, (ms - lastMs) / 1000);
      lastMs = ms;
      effects.now += seconds;
      for (owed += seconds * STEPS_PER_SECOND; owed >= 1; owed--) if (playing) step();
      const width = Math.round(element.clientWidth * Math.min(2, devicePixelRatio));
      if (width !== element.width) Object.assign(element, { width, height: (width * COURT.height) / COURT.width });
      const waits = playing && !game.over && game.balls.length === 0;
      drawCourt(ctx, game, effects, paused ? 'Paused: press to go on' : waits ? 'Press to serve' : '');
      frame = requestAnimationFrame(draw);
    };
    frame = requestAnimationFrame(draw);
    return () => cancelAnimationFrame(frame);
  }, [paused, playing]);

  useEffect(() => {
    if (!playing) return;
    const listening = new AbortController();
    const { signal } = listening;
    function onKey(event: KeyboardEvent): void {
      if (event.repeat || event.ctrlKey || event.metaKey) return;
      if (event.type === 'keydown' && event.code === 'KeyP') pause((was) => !was);
      if (!(event.code in KEYS)) return;
      hand.keys = hand.keys.filter((code) => code !== event.code).concat(event.type === 'keydown' ? event.code : []);
      hand.steps = 0;
    }
    function leave(): void {
      hand.keys = [];
      if (game.balls.length > 0) pause(true);
    }
    addEventListener('keydown', onKey, { signal });
    addEventListener('keyup', onKey, { signal });
    addEventListener('pointerdown', steer, { signal, capture: true });
    addEventListener('pointermove', steer, { signal });
    addEventListener('blur', leave, { signal });
    document.addEventListener('visibilitychange', leave, { signal });
    return () => listening.abort();
  }, [playing]);

  function press(): void {
    if (paused) {
      // Wherever the hand has wandered meanwhile, the log is as it was left.
      hand.x = game.paddleX;
      pause(false);
    } else if (serve(game)) {
      hear('bounce');
      show({ ...game });
    }
  }

  const finger = useRef(0);
  /** A mouse is followed. A finger pushes the log from anywhere, so that it need not hide the court. */
  function steer({ type, clientX, pointerType, isPrimary }: PointerEvent): void {
    const box = canvas.current?.getBoundingClientRect();
    if (!box || !isPrimary) return;
    const perPixel = COURT.width / box.width;
    if (pointerType !== 'touch') hand.x = (clientX - box.left) * perPixel;
    else if (type === 'pointermove') hand.x += (clientX - finger.current) * perPixel * 1.25;
    finger.current = clientX;
  }

  return { game, canvas, paused, pause, press };
}
