import { createScenario } from '../../../src/worker/origins/scenarios.ts';
import { saveOf } from '../../../src/worker/save/testing/games.ts';
import { tendHerd } from '../../../src/worker/sim/systems/herd/tend.ts';
import { expectAccessible } from '../support/axe.ts';
import { gamepadOn } from '../support/gamepad.ts';
import { expect, test } from '../support/index.ts';
import { openPaused } from '../support/play.ts';
import { fromMenu, importSave } from '../support/saves.ts';
import { button, dialog } from '../support/screens.ts';

test.use({ viewport: { width: 820, height: 520 }, reducedMotion: 'reduce' });

/** Prestige is open, and eggs lie in the nest. */
function ripeRanch() {
  const world = createScenario('prestige-ready', 1);
  world.run.herd.nests[0].warmth = 1;
  tendHerd(world);
  return saveOf(world);
}

test('a gamepad alone goes from the title through a purchase, a wave, a clutch and a prestige', async ({ page }) => {
  test.slow();
  const pad = await gamepadOn(page);
  const { view, step, stepUntil, status, all } = await openPaused(page);
  const hints = page.getByRole('note', { name: 'The gamepad’s buttons' });
  const title = dialog(page, 'Slime Rancher Defense');
  await importSave(page, ripeRanch());
  // A debug address opens no title by itself.
  await fromMenu(page, 'Save & Quit');
  await expect(title).toBeVisible();

  await test.step('the first press only takes the pad up, and the next leaves the title', async () => {
    await pad.plug(true);
    await expect(hints).toBeHidden();
    await pad.press('A');
    await expect(hints).toContainText('Choose');
    await expect(title).toBeVisible();
    await pad.press('A');
    await expect(hints).toContainText('Call wave');
    await page.evaluate(() => window.ranch.pause(true));
  });

  await test.step('a purchase, which a second quick press does not repeat', async () => {
    const level = async () => (await view()).offers.training.haste.owned;
    const before = await level();
    await pad.press('Y');
    await pad.press('RB');
    await pad.choose(page.locator('[data-control="training:haste"]'));
    await expect.poll(level).toBe(before + 1);
    await pad.pressAgainAtOnce('A');
    expect(await level()).toBe(before + 1);
    await pad.press('A');
    await expect.poll(level).toBe(before + 2);
    await pad.press('B');
  });

  await test.step('a wave, with the hero steered and the pad pulled out', async () => {
    const { number } = (await view()).wave;
    const [stood] = await all('hero');
    await pad.hold([], [0, 0, 1, 0]);
    await step(15);
    await pad.hold([]);
    expect((await all('hero'))[0].x).toBeGreaterThan(stood.x);
    await pad.press('View');
    await step(1);
    expect((await view()).wave.phase).not.toBe('break');

    await pad.plug(false);
    await expect(dialog(page, 'The gamepad is unplugged')).toBeVisible();
    await page.evaluate(() => window.ranch.pause(false));
    expect((await status()).paused).toBe(true);
    await page.evaluate(() => window.ranch.pause(true));
    await pad.plug(true);
    await pad.press('B');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await stepUntil(async () => (await view()).wave.number > number, 450);
  });

  await test.step('a clutch, whose baby is named on the screen’s keyboard', async () => {
    const newest = async () => (await view()).herd.studs.at(-1);
    const before = await newest();
    const pen = dialog(page, 'The herd');
    await pad.press('LT', 'Right');
    await pad.choose(pen.locator('.candidate').first());
    await expect.poll(async () => (await newest()).id).toBeGreaterThan(before.id);
    const { name } = await newest();
    await pad.choose(pen.locator('.naming'));
    await pad.press('X');
    await pad.choose(dialog(page, 'Name').getByRole('button', { name: 'h', exact: true }));
    await expectAccessible(page, 'the screen’s keyboard');
    await pad.press('Menu');
    await expect.poll(async () => (await newest()).name).toBe(`${name.slice(0, -1)}h`);
    await pad.press('B');
    await expect(pen).toBeHidden();
  });

  await test.step('a prestige, and the next run', async () => {
    await pad.press('Y');
    await pad.press('LB');
    await pad.press('LB');
    await pad.choose(
      page
        .getByRole('tabpanel')
        .getByRole('button', { name: /^Prestige/ })
        .first(),
    );
    await pad.choose(button(page, 'Prestige now'));
    await pad.choose(button(page, 'Choose a map'));
    await pad.choose(button(page, /^Begin in/));
    await expect.poll(view).toMatchObject({ wave: { number: 1 }, prestige: { prestiges: 1 } });
    expect(await pad.rumbles()).toBeGreaterThan(0);
  });

  await page.keyboard.press('Shift');
  await expect(hints).toBeHidden();
});
