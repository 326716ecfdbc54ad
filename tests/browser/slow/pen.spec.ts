import { createScenario } from '../../../src/worker/origins/scenarios.ts';
import { saveOf } from '../../../src/worker/save/testing/games.ts';
import { sendWild } from '../../../src/worker/sim/effects/herd.ts';
import { tendHerd } from '../../../src/worker/sim/systems/herd/tend.ts';
import { expectAccessible } from '../support/axe.ts';
import { fingersOn } from '../support/fingers.ts';
import { expect, test } from '../support/index.ts';
import { openPaused } from '../support/play.ts';
import { importSave } from '../support/saves.ts';
import { dialog } from '../support/screens.ts';

/** Eggs in the nest, a wild slime at the gate, and essence for any leader. */
function busyPen() {
  const world = createScenario('wave10', 1);
  world.run.purse.essence = 500;
  world.run.herd.nests[0].warmth = 1;
  tendHerd(world);
  sendWild(world, 'cage', 0, 0);
  return saveOf(world);
}

test.use({ reducedMotion: 'reduce' });

test('the keyboard alone hatches, names, leads and pairs, and each step is said', async ({ page }) => {
  const { view } = await openPaused(page);
  await importSave(page, busyPen());
  const pen = dialog(page, 'The herd');
  const said = pen.locator('.pen-words');
  async function tabTo(selector: string) {
    const focused = pen.locator(selector).and(page.locator(':focus'));
    for (let tabs = 0; tabs < 40 && !(await focused.count()); tabs++) await page.keyboard.press('Tab');
    await expect(focused).toHaveCount(1);
  }
  async function press(selector: string, outcome: string) {
    await tabTo(selector);
    await page.keyboard.press('Enter');
    await expect(said).toContainText(outcome);
  }

  await page.keyboard.press('Shift+H');
  await expect(said).toContainText('Keep one baby');
  await expectAccessible(page, 'the hatching');
  await press('.candidate', 'Choose a mate');
  await tabTo('.naming');
  await page.keyboard.type('Mop h');
  await expect(said).toContainText('Mop h');
  await expectAccessible(page, 'a stud’s card');
  await press('.lead-offer', 'The army is');
  await press('.squad', 'Choose a stud');
  await press('.stud:last-child', 'Choose a mate for Mop h');
  await press('.stud:first-child', 'Pair Mop h and');
  await expectAccessible(page, 'the odds');
  await press('.pen-action', 'are nesting');
  await press('.caller', 'A wild slime');
  await expectAccessible(page, 'the gate');

  const { studs, nests, squads } = (await view()).herd;
  expect(squads[0].stud).toBe(studs.at(-1).id);
  expect(nests[0]).toMatchObject({ clutch: null, pair: [studs.at(-1).id, studs[0].id] });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a finger on the field pairs with the odds in sight, leads, and keeps a baby', async ({ page }) => {
    const { view, all, step, inTheClear } = await openPaused(page);
    await importSave(page, busyPen());
    const fingers = await fingersOn(page);
    const herd = async () => (await view()).herd;
    const [first, , young] = (await herd()).studs;
    const [mate, , youngster] = await all('stud');

    await fingers.send('touchStart', youngster);
    await fingers.send('touchMove', { x: youngster.x, y: youngster.y - 40 });
    await fingers.send('touchMove', mate);
    await expect(page.getByRole('list', { name: 'The odds for each baby' })).toBeVisible();
    await fingers.send('touchEnd');
    await expect.poll(async () => (await herd()).nests[0].pair).toEqual([young.id, first.id]);
    await step(1);

    const leader = (await herd()).squads[0].stud;
    const follower = (await herd()).studs.findIndex(({ id }) => id !== leader);
    await fingers.swipe((await all('stud'))[follower], await inTheClear('veteran'));
    await expect.poll(async () => (await herd()).squads[0].stud).toBe((await herd()).studs[follower].id);

    await fingers.tap((await all('nest'))[0]);
    await expect(dialog(page, 'The herd')).toContainText('Keep one baby');
    await expectAccessible(page, 'the hatching, on a phone');
    await dialog(page, 'The herd').locator('.candidate').last().tap();
    await expect.poll(async () => (await herd()).studs.at(-1).id).toBeGreaterThan(young.id);
  });
});
