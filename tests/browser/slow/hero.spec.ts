import { POWER_CHOICES } from '../../../src/content/hero.ts';
import { createScenario } from '../../../src/worker/origins/scenarios.ts';
import { saveOf } from '../../../src/worker/save/testing/games.ts';
import { callsMade } from '../../../src/worker/sim/formulas/pedlar.ts';
import { expectAccessible } from '../support/axe.ts';
import { fingersOn } from '../support/fingers.ts';
import { expect, test } from '../support/index.ts';
import { apart, openPaused } from '../support/play.ts';
import { importSave } from '../support/saves.ts';
import { button } from '../support/screens.ts';

test.use({ hasTouch: true });

test('the hero answers keys, a mouse and a finger on the next tick, and learns a power', async ({ page }) => {
  const { view, place, all, step } = await openPaused(page, { camera: 'still' });
  const world = createScenario('prestige-ready', 1);
  world.run.statistics.bestWave = POWER_CHOICES[0].wave;
  // So that neither the Pedlar nor the offer of a prestige lies over the ground.
  world.run.callsAttended = callsMade(world) + 1;
  world.run.purse.crowns = 0;
  await importSave(page, saveOf(world));
  const { yard } = world.field;
  const drawn = async () => (await all('hero'))[0];
  /** How far it is drawn to move in so many ticks. */
  async function moves(ticks: number) {
    const from = await drawn();
    await step(ticks);
    const to = await drawn();
    return { x: Math.round(to.x - from.x), y: Math.round(to.y - from.y) };
  }

  await test.step('held keys', async () => {
    await page.keyboard.down('Shift');
    await page.keyboard.down('ArrowUp');
    expect((await moves(1)).y).toBeLessThan(0);
    await page.keyboard.up('Shift');
    await page.keyboard.down('ArrowLeft');
    expect((await moves(8)).x).toBeLessThan(-8);
    for (const key of ['ArrowUp', 'ArrowLeft']) await page.keyboard.up(key);
    await step(6);
    expect(apart(await moves(4), { x: 0, y: 0 })).toBe(0);
  });

  await test.step('a drag, before it is let go', async () => {
    const { x, y } = await drawn();
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 80, y);
    expect((await moves(1)).x).toBeGreaterThan(0);
    await page.mouse.up();
    await step(40);
    expect((await drawn()).x).toBeCloseTo(x + 80, -1);
  });

  await test.step('a power waits until it is asked for', async () => {
    await button(page, /^Choose a power/).click();
    await button(page, /^Belly Flop/).waitFor();
    await expectAccessible(page, 'the choice of a power');
    await button(page, /^Belly Flop/).click();
    await expect.poll(async () => (await view()).hero.powers).toEqual(['flop']);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });

  await test.step('a tap on it, and a tap on the ground', async () => {
    const fingers = await fingersOn(page);
    const everything = await page.evaluate(() => window.ranch.entities());
    const room = (at) => Math.min(...everything.map((other) => apart(other, at) - other.radius));
    const places = await Promise.all([-160, -100, 100, 160].map((aside) => place(yard.x + aside, yard.y - 70)));
    const [to] = places.sort((a, b) => room(b) - room(a));
    await fingers.tap(await drawn());
    await fingers.tap(to);
    await step(90);
    expect(apart(await drawn(), to)).toBeLessThan((await drawn()).radius);
  });
});
