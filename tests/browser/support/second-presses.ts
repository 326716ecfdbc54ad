import type { Locator, Page } from '@playwright/test';
import { expect } from './index.ts';

export type Way = 'a double click' | 'a held Enter';

/** Whatever asks first, is red, or shows a sum and does more than open a dialog. */
export const RISKY = 'button:is(:has(.price):not([aria-haspopup]), [data-asks], .red)';

/** Notes what gets past the guard: clicks on controls, presses on the field, and the commands that follow. */
function keepRecord() {
  window.record = { presses: 0, commands: [] };
  document.addEventListener('click', ({ target }) => target.closest('button, label') && window.record.presses++, true);
  document.addEventListener('pointerdown', ({ target }) => target.closest('.field') && window.record.presses++, true);
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, transfer) {
    const type = message?.path?.[0] === 'send' && message.argumentList[0].value.type;
    if (type && type !== 'cursor') window.record.commands.push(type);
    post.call(this, message, transfer);
  };
}

/** A control's name, less its figures, which change. Skills, genes, hats and leads are each one control many times over. */
const namesOf = (controls: Element[]) =>
  controls.map(
    (it) =>
      ['.skill', '.gene', '.hats *', '.lead-offer'].find((family) => it.matches(family)) ??
      (it.querySelector('.card-name, b') ?? it).textContent.replace(/[\d×,+]/g, '').trim(),
  );

/** Call it before the page is opened. */
export async function secondPresses(page: Page, way: Way) {
  await page.addInitScript(keepRecord);
  const session = await page.context().newCDPSession(page);
  const [seen, pressed, sent] = [new Set<string>(), new Set<string>(), new Set<string>()];

  /** Waits until the page shows what the last press did, and gives what has been recorded since the last call. */
  const settled = () =>
    page.evaluate(async () => {
      await window.ranch.pause(true);
      const { record } = window;
      window.record = { presses: 0, commands: [] };
      return record;
    });

  async function doubleClick(control: Locator, between: () => Promise<void>) {
    await control.hover();
    const { x, y, width, height } = await control.boundingBox();
    // The events carry their own times, so they are a double click however slow the machine.
    const start = Date.now() / 1000;
    for (const clickCount of [1, 2]) {
      const click = {
        x: x + width / 2,
        y: y + height / 2,
        button: 'left',
        clickCount,
        timestamp: start + clickCount / 10,
      };
      for (const type of ['mousePressed', 'mouseReleased'])
        await session.send('Input.dispatchMouseEvent', { type, ...click });
      if (clickCount === 1) await between();
    }
  }

  async function holdEnter(control: Locator, between: () => Promise<void>) {
    await control.focus();
    await page.keyboard.down('Enter');
    await between();
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
  }

  /** Presses a control twice. The second press must do nothing, or with `again` what the first did. */
  async function twice(control: Locator, { again = false } = {}): Promise<void> {
    await control.waitFor();
    const [name] = await control.evaluateAll(namesOf);
    for (const other of await page.locator(RISKY).evaluateAll(namesOf)) seen.add(other);
    await settled();
    let first: { presses: number; commands: string[] };
    await (way === 'a double click' ? doubleClick : holdEnter)(control, async () => {
      first = await settled();
    });
    const second = await settled();
    expect(first.presses, `the first press on ${name}`).toBe(1);
    expect(second, `the second press on ${name}`).toEqual(again ? first : { presses: 0, commands: [] });
    pressed.add(name);
    for (const type of first.commands) sent.add(type);
  }

  /** The risky controls that were on show at some time, and were never pressed. */
  const missed = () => [...seen].filter((name) => !pressed.has(name));
  return { twice, missed, sent };
}
