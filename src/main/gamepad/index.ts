import { effect } from '@preact/signals';
import type { Controls } from '../game.ts';
import type { FieldInput } from '../input/index.ts';
import { makeOf } from '../keys/buttons.ts';
import { padInUse, padMake, rumble } from '../pad.ts';
import { toast } from '../ui/kit/index.ts';
import { sameData } from '../ui/same-data.ts';
import { mountLayer } from './layer.tsx';
import { createPlay } from './play.ts';
import { createReader, type Reading, tiltOf } from './reading.ts';
import { shake } from './rumble.ts';
import { padDialog, situation } from './state.ts';
import './gamepad.css';

const LONGEST_FRAME_MS = 100;
/** A worn stick drifts past its dead zone, and a desk is jogged: neither changes the device in use. */
const MEANT = { tilt: 0.35, pointerPixels: 4 };

/** Wheels and flight sticks have no standard mapping, and rest with their axes at one end. */
const standardPads = (): Gamepad[] =>
  navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true && pad.mapping === 'standard');

const isTouched = ({ presses, left, right }: Reading): boolean =>
  presses.some(({ repeat }) => !repeat) || Math.max(tiltOf(left), tiltOf(right)) > MEANT.tilt;

function noticeOtherDevices(): void {
  const putDown = (event: Event) => {
    // The pad makes up keys of its own.
    if (event.isTrusted) padInUse.value = false;
  };
  for (const type of ['keydown', 'pointerdown', 'wheel'])
    addEventListener(type, putDown, { capture: true, passive: true });
  addEventListener('pointermove', (event) => {
    if (Math.hypot(event.movementX, event.movementY) >= MEANT.pointerPixels) putDown(event);
  });
}

/** Reads the pads once a frame for as long as there are any. The one that was touched last plays. */
export function startGamepad(input: FieldInput, game: Controls): void {
  const play = createPlay(input, game);
  const readers = new Map<number, ReturnType<typeof createReader>>();
  let playing = -1;
  let lastMs: number | null = null;

  function loseThePad(): void {
    padInUse.value = false;
    padDialog.value = { type: 'unplugged' };
    // The arcade runs on the page, and stops for this as it does when the player turns to another window.
    dispatchEvent(new Event('blur'));
  }

  function onFrame(nowMs: number): void {
    const pads = standardPads();
    const frameMs = Math.min(LONGEST_FRAME_MS, nowMs - (lastMs ?? nowMs));
    lastMs = pads.length > 0 ? nowMs : null;
    if (pads.length > 0) requestAnimationFrame(onFrame);
    const wasInUse = padInUse.peek();
    let reading: Reading | undefined;
    for (const pad of pads) {
      const read = readers.get(pad.index) ?? createReader();
      const each = read(pad, nowMs);
      readers.set(pad.index, read);
      if (isTouched(each)) [playing, padInUse.value] = [pad.index, true];
      if (pad.index === playing) reading = each;
    }
    const named = pads.find(({ index }) => index === playing) ?? pads[0];
    padMake.value = named ? makeOf(named.id) : null;
    if (!padInUse.peek()) return;
    // The press that takes the pad up only shows the focus, so that nothing is chosen unseen.
    if (reading && !wasInUse) reading.presses = reading.presses.filter(({ button }) => button !== 'A');
    const now = reading ? play.frame(reading, frameMs) : loseThePad();
    if (now && !sameData(now, situation.peek())) situation.value = now;
  }

  function onConnected(): void {
    if (standardPads().length === 0) {
      toast({ icon: 'ui-info', title: 'This gamepad will not work', text: 'The browser does not know its buttons.' });
    } else if (lastMs === null) onFrame(performance.now());
  }

  const shakePad = (pattern: number[]) => shake(navigator.getGamepads()[playing] ?? undefined, pattern);
  mountLayer(input.host.closest('main') ?? document.body);
  noticeOtherDevices();
  effect(() => {
    document.documentElement.classList.toggle('pad-in-use', padInUse.value);
    rumble.value = padInUse.value ? shakePad : null;
    if (!padInUse.value) play.release();
  });
  addEventListener('gamepadconnected', onConnected);
  onConnected();
}
