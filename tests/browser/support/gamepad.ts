import type { Locator, Page } from '@playwright/test';
import { QUICK_MS } from '../../../src/main/gamepad/guard.ts';
import { BUTTONS, type PadButton } from '../../../src/main/keys/buttons.ts';

/** Runs in the page. Each reading of the pad takes one frame from a queue, so no press is missed or held too long. */
function simulate(names: readonly string[]) {
  const queue = [];
  const pad = { id: 'Simulated', index: 0, mapping: 'standard', connected: false, timestamp: 0, axes: [], buttons: [] };
  const rumbles = [];
  const vibrationActuator = { playEffect: async (_, effect) => rumbles.push(effect) };

  navigator.getGamepads = () => {
    const frame = queue.shift();
    if (frame) {
      pad.buttons = names.map((name) => ({ value: Number(frame.down.includes(name)) }));
      pad.axes = frame.axes ?? [0, 0, 0, 0];
      pad.timestamp += frame.afterMs ?? 0;
      setTimeout(frame.done);
    }
    return [pad.connected ? { ...pad, vibrationActuator } : null];
  };

  const play = (...frames) => Promise.all(frames.map((frame) => new Promise((done) => queue.push({ ...frame, done }))));
  const middleOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };

  /** Presses towards a control as a player would, and tries another way from a place where it has been before. */
  async function walkTo(target) {
    const visits = new Map();
    for (let presses = 0; presses < 80 && document.activeElement !== target; presses++) {
      const from = document.activeElement;
      const [x, y] = ['x', 'y'].map((axis) => middleOf(target)[axis] - middleOf(from)[axis]);
      const [across, along] = [x < 0 ? ['Left', 'Right'] : ['Right', 'Left'], y < 0 ? ['Up', 'Down'] : ['Down', 'Up']];
      const [first, second] = Math.abs(y) > target.offsetHeight / 2 ? [along, across] : [across, along];
      const tries = visits.get(from) ?? 0;
      visits.set(from, tries + 1);
      await play({ down: [[first[0], second[0], second[1], first[1]][tries % 4]] }, { down: [] });
    }
    return document.activeElement === target;
  }

  /** The game asks for the pads before its first frame of them, too. */
  function plug(connected) {
    pad.connected = connected;
    dispatchEvent(new Event(connected ? 'gamepadconnected' : 'gamepaddisconnected'));
    return connected && play({ down: [] }, { down: [] });
  }

  window.simulatedPad = { play, walkTo, plug, rumbles };
}

/** A standard gamepad, unplugged at first. Call this before the page is opened. */
export async function gamepadOn(page: Page) {
  await page.addInitScript(simulate, BUTTONS);
  const play = (...frames: { down: PadButton[]; axes?: number[]; afterMs?: number }[]) =>
    page.evaluate((frames) => window.simulatedPad.play(...frames), frames);
  /** By the pad's own clock it comes well after the last press. */
  const press = (...down: PadButton[]) => play({ down, afterMs: QUICK_MS * 2 }, { down: [] });

  async function walkTo(control: Locator): Promise<void> {
    const reached = await control.evaluate((target) => window.simulatedPad.walkTo(target));
    if (!reached) throw new Error(`The directions did not lead to ${control}`);
  }

  return {
    press,
    walkTo,
    plug: (connected: boolean) => page.evaluate((on) => window.simulatedPad.plug(on), connected),
    pressAgainAtOnce: (button: PadButton) => play({ down: [button], afterMs: QUICK_MS / 2 }, { down: [] }),
    /** Stays so until the next call. */
    hold: (down: PadButton[], axes?: number[]) => play({ down, axes }),
    rumbles: () => page.evaluate(() => window.simulatedPad.rumbles.length),
    async choose(control: Locator): Promise<void> {
      await walkTo(control);
      await press('A');
    },
  };
}
