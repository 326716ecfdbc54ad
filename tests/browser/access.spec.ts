import { createScenario } from '../../src/worker/origins/scenarios.ts';
import { writeSave } from '../../src/worker/save/index.ts';
import { rowsOf } from '../../src/worker/sim/state/table.ts';
import { loseWave, playUntil } from '../../src/worker/sim/testing/index.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/index.ts';
import { openPaused } from './support/play.ts';
import { button, dialog, showTab } from './support/screens.ts';

test.use({ reducedMotion: 'reduce' });

async function load(page, world) {
  expect(await page.evaluate((text) => window.ranch.importSave(text), writeSave(world))).toEqual({ ok: true });
}

function fallenRanch() {
  const world = createScenario('wave10', 1);
  playUntil(world, () => world.run.phase === 'fight');
  loseWave(world);
  return world;
}

/** The last boss is on the field, nobody else is to come, and any hit will finish it. */
function brinkOfVictory() {
  const world = createScenario('wave40', 1);
  playUntil(world, () => world.run.phase === 'fight');
  world.run.spawned = world.plan.spawns.length;
  for (const row of rowsOf(world.enemies)) world.enemies.hp[row] = world.enemies.maxHp[row] = 1;
  world.profile.geneLevels.ascension = 1;
  return world;
}

async function checkDialog(page, name, { close = true } = {}) {
  await expect(dialog(page, name)).toBeVisible();
  await expectAccessible(page, name);
  if (!close) return;
  await page.keyboard.press('Escape');
  await expect(dialog(page, name)).toBeHidden();
}

test('a new ranch, its menus and its defeat break no rule of axe-core', async ({ page }) => {
  const { view, stepUntil } = await openPaused(page);
  await expect(page.locator('.card-name')).toHaveText(['Rancher', 'Breeder']);
  await expect(page.getByRole('tab')).toHaveText(['Shop']);
  await expectAccessible(page, 'the first minute');

  const menu = button(page, 'Menu');
  await menu.press('Enter');
  await checkDialog(page, 'Menu', { close: false });
  await button(page, 'Settings').click();
  await page.getByText('Keyboard', { exact: true }).click();
  await checkDialog(page, 'Settings');
  await button(page, 'How to play').click();
  await checkDialog(page, 'How to play');
  await page.keyboard.press('Escape');
  await expect(menu).toBeFocused();

  await stepUntil(async () => (await view()).wave.number > 1, 150);
  await expect(button(page, 'Skip the story')).toBeVisible();
  await button(page, /^Elite/).click();
  await expect(page.getByRole('tooltip').filter({ hasText: 'not unlocked' })).toBeVisible();
  await expectAccessible(page, 'a break, with a story, toasts and a refusal');

  await page.evaluate(() => window.ranch.send({ type: 'away', seconds: 3600 }));
  await checkDialog(page, 'Welcome back');

  await load(page, fallenRanch());
  await checkDialog(page, 'The house has fallen', { close: false });
  await button(page, /^Start over/).click();
  await checkDialog(page, 'Start over?');
  await button(page, /^Retry wave/).click();
  await expect(dialog(page, 'The house has fallen')).toBeHidden();
  expect(await view()).toMatchObject({ hearts: 10, wave: { number: 10, phase: 'break' } });
});

test('a boss fight, every tab, the ending and the screens of prestige break no rule of axe-core', async ({ page }) => {
  const { view, stepUntil } = await openPaused(page);
  await load(page, brinkOfVictory());
  await expect(page.getByRole('progressbar', { name: /Ooze Regent/ })).toBeVisible();
  await page.keyboard.press('a');
  await expect(page.getByRole('region', { name: 'Selection' })).toBeVisible();
  await button(page, /^Cast Slam/).hover();
  await expect(page.getByRole('tooltip')).toContainText('Mastery');
  await expectAccessible(page, 'a boss fight, with a selection and a tooltip');
  await button(page, 'Deselect').click();

  for (const [tab, card, screen] of [['Upgrades'], ['Army'], ['Skills', /^Skill tree/, 'Skill tree']]) {
    await showTab(page, tab);
    await expectAccessible(page, tab);
    if (!card) continue;
    await button(page, card).click();
    await checkDialog(page, screen);
  }

  await stepUntil(async () => (await view()).wave.number > 40, 150);
  // The ending waits for the Regent's crowns to land.
  await page.evaluate(() => window.ranch.step(90));
  await checkDialog(page, 'Victory');
  await button(page, 'Goals').click();
  for (const name of ['Goals', 'Bestiary', 'Finds', 'Story', 'Graphs']) {
    await dialog(page, 'Journal').getByRole('button', { name }).click();
    await expectAccessible(page, name);
  }
  await button(page, 'Close').click();
  await showTab(page, 'Prestige');
  await expectAccessible(page, 'the Prestige tab');
  await button(page, /^Ascension/).click();
  await checkDialog(page, 'Ascension');
  await button(page, /^Prestige for/).click();
  await checkDialog(page, 'Prestige', { close: false });
  await button(page, 'Prestige now').click();
  await checkDialog(page, 'Gene Lab', { close: false });
  await dialog(page, 'Gene Lab').getByRole('button', { name: 'Foreman' }).click();
  await checkDialog(page, 'The Foreman');
  await button(page, /^Oaths/).click();
  await checkDialog(page, 'Oaths');

  await button(page, 'Choose a map').click();
  await checkDialog(page, 'Choose a map', { close: false });
  await button(page, /^Begin in/).click();
  await showTab(page, 'Prestige');
  await button(page, /^Ascension/).click();
  await button(page, /^Frostbite/).click();
  await button(page, 'Ascend now').click();
  await expect(dialog(page, 'Gene Lab')).toBeVisible();
  expect((await view()).prestige).toMatchObject({ prestiges: 0, ascension: { mutations: ['frostbite'] } });
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  /** Targets under 44 px, and text that runs out of its box or off the screen. */
  function faultsOfLayout() {
    const shown = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
    const small = shown('.game button, .game select').filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44);
    // A small card keeps its words for a screen reader and its tooltip.
    const spilling = shown('.hud, .hud-purse, .card, .card-text, .card-foot, .coming, .call')
      .filter((it) => getComputedStyle(it).clipPath === 'none')
      .filter((it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 3);
    const outside = shown('.pill, .hud button, .ability, .order, .call').filter((it) => {
      const { left, right, top, bottom } = it.getBoundingClientRect();
      return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    });
    const name = (fault) => (it) => `${fault}: ${it.className} ${it.ariaLabel ?? it.textContent}`;
    return [...small.map(name('small')), ...spilling.map(name('spills')), ...outside.map(name('outside'))];
  }

  test('every target is 44 px and no text is cut off, from a small phone to a tablet', async ({ page }) => {
    await openPaused(page, { scenario: 'prestige-ready' });
    for (const [width, height] of [
      [390, 844],
      [844, 390],
      [360, 640],
      [640, 360],
      [1024, 768],
    ]) {
      await page.setViewportSize({ width, height });
      for (const tab of await page.getByRole('tab').all()) {
        await tab.dispatchEvent('click');
        await expect(tab).toHaveAttribute('aria-selected', 'true');
        expect.soft(await page.evaluate(faultsOfLayout), `${width} × ${height}`).toEqual([]);
      }
    }
  });
});
