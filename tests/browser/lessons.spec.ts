import { MILLBROOK } from '../../src/content/maps/catalogue/millbrook.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, gameReady, test } from './support/index.ts';
import { click, drag, openPaused } from './support/play.ts';
import { readSign } from './support/pointer.ts';
import { button, dialog, showTab } from './support/screens.ts';

test.use({ reducedMotion: 'reduce' });

test('a new player who does only what the screen says finishes the first lessons', async ({ page }) => {
  const { step } = await openPaused(page);
  const contract = page.getByRole('region', { name: 'Contract' });
  await expect(contract).toContainText('Catch a baby');
  await expect(page.locator('.pointer')).toHaveText('A baby is on its way…');
  await expectAccessible(page, 'the first lesson');

  const obeyed: string[] = [];
  while (await button(page, 'Skip all lessons').isVisible()) {
    const sign = await readSign(page);
    if (!sign || !/^(Click|Drag)/.test(sign.says)) {
      await step(55);
      continue;
    }
    await (sign.to ? drag(page, sign.at, sign.to) : click(page, sign.at));
    await expect(page.getByText(sign.says)).toBeHidden();
    obeyed.push(sign.says);
  }
  expect(obeyed).toEqual([
    'Click the baby!',
    'Click to buy',
    'Drag me to the ring',
    'Click when you are ready',
    'Click to mark it',
    'Click the essence!',
  ]);
  await expect(contract.getByRole('progressbar')).toBeVisible();

  await page.goto('./?debug=1&quality=low');
  await gameReady(page);
  await expect(contract.getByRole('progressbar')).toBeVisible();
});

test('a new tab is introduced, and glows until it is opened', async ({ page }) => {
  const { view, stepUntil } = await openPaused(page);
  await page.evaluate(() => window.ranch.send({ type: 'buy', kind: 'rancher', count: 2 }));
  await stepUntil(async () => (await view()).statistics.run.bestWave >= 4, 300);
  await expect(page.locator('.toast').filter({ hasText: 'merge Ranchers' })).toBeVisible();
  await expect(page.locator('.tab.new .tab-name')).toHaveText(['Upgrades', 'Army', 'Skills']);
  await showTab(page, 'Army');
  await expect(page.locator('.tab.new .tab-name')).toHaveText(['Upgrades', 'Skills']);
});

test('the Pedlar gives a relic and a hat, and the journal takes note', async ({ page }) => {
  const { view, place } = await openPaused(page, { scenario: 'prestige-ready' });
  const [relic] = (await view()).rewards.pedlar.relics;
  await expect(page.getByText('Psst! A free relic?')).toBeVisible();
  await click(page, await place(MILLBROOK.pedlar.x, MILLBROOK.pedlar.y - 25));
  const stall = dialog(page, 'The Pedlar');
  await stall.getByRole('textbox').fill('Pretty please?');
  await page.keyboard.press('Enter');
  await expect(stall).toContainText('New in the wardrobe: Peach');
  await expectAccessible(page, 'the Pedlar');
  await stall.getByRole('button', { name: 'Take it' }).first().click();

  await button(page, 'Wardrobe').click();
  await button(page, 'Peach').click();
  await expect(button(page, 'Peach')).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page, 'the wardrobe');
  await button(page, 'Done').click();
  await button(page, 'Good day').click();
  expect((await view()).rewards).toMatchObject({
    relics: [relic],
    journal: { outfits: { rancher: { tint: 'peach' } } },
  });

  await button(page, 'Goals').click();
  await expect(dialog(page, 'Journal')).toContainText(/Contract: .*Friend of a Friend.*First Blood/);
  await expectAccessible(page, 'the goals');
  await button(page, 'Log').click();
  await expect(dialog(page, 'Journal')).toContainText('Took the');
  await expectAccessible(page, 'the journal');
});
