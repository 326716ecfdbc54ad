import { expect, test } from './support/index.ts';
import { apart, card, drag, openPaused } from './support/play.ts';
import { button, showTab } from './support/screens.ts';
import { holdTimer, REFUSAL_SHOWN } from './support/timers.ts';

test.use({ reducedMotion: 'reduce' });

test('cards place, buy, evolve and refuse as they say, in a panel that keeps its height', async ({ page }) => {
  await holdTimer(page, REFUSAL_SHOWN);
  const { view, status, all, place } = await openPaused(page, { scenario: 'prestige-ready' });
  const before = await view();
  const count = async (kind) => (await view()).army.kinds[kind].count;

  const { x, y } = await card(page, 'Warrior').boundingBox();
  const knoll = await place(110, 245);
  await drag(page, { x: x + 30, y: y + 30 }, knoll);
  await expect.poll(() => count('warrior')).toBe(before.army.kinds.warrior.count + 1);
  await expect.poll(async () => (await all('warrior')).some((slime) => apart(slime, knoll) < 25)).toBe(true);

  await button(page, 'Buy ×1').click();
  await button(page, 'Buy ×10').click();
  await expect(card(page, 'Rancher')).toContainText(`×${before.army.capacity - before.army.count - 1}`);
  await card(page, 'Rancher').click();
  await expect(card(page, 'Rancher')).toContainText('Pen full');
  await card(page, 'Breeder').click();
  await expect(page.locator('.refused')).toContainText('The pen is full');
  expect((await view()).army.count).toBe(before.army.capacity);

  const { max } = (await view()).offers.evolutions.veteran;
  await card(page, 'Veteran').click();
  await expect.poll(async () => (await view()).purse.essence).toBeLessThan(before.purse.essence);
  expect((await view()).statistics.run.evolutions).toBe(before.statistics.run.evolutions + max.count);

  const { field } = await status();
  for (const tab of ['Upgrades', 'Army', 'Skills', 'Prestige']) {
    await showTab(page, tab);
    expect((await status()).field).toEqual(field);
  }
  await button(page, /^Panel/).click();
  await expect.poll(async () => (await status()).field.height).toBeGreaterThan(field.height);
});
