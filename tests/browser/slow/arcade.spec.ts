import type { Page } from '@playwright/test';
import { swapsOf } from '../../../src/arcade/match/board.ts';
import { newMatch, swap } from '../../../src/arcade/match/rules.ts';
import { emptyCells, newMerge, place } from '../../../src/arcade/merge/rules.ts';
import { fitsOver, lay, newSatchel, setOut } from '../../../src/arcade/satchel/rules.ts';
import { CABINET_PRIZES } from '../../../src/content/arcade.ts';
import { expectAccessible } from '../support/axe.ts';
import { fingersOn } from '../support/fingers.ts';
import { expect, test } from '../support/index.ts';
import { drag, openPaused } from '../support/play.ts';
import { button, fromMenu, setHidden } from '../support/saves.ts';

test.use({ viewport: { width: 390, height: 700 }, hasTouch: true, reducedMotion: 'reduce' });

const spot = (page: Page, at: number) => page.locator(`.cabinet [data-spot="${at}"]`);
const bests = (page: Page) => page.evaluate(async () => (await window.ranch.view()).cellar.bests);
const atRest = (page: Page) => expect(page.locator('.playfield')).toHaveAttribute('aria-busy', 'false');
const expectScore = (page: Page, score: number) =>
  expect(page.locator('.arcade-score')).toHaveText(score.toLocaleString('en-GB'));

async function middleOf(page: Page, at: number) {
  const { x, y, width, height } = await spot(page, at).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function play(page: Page, cabinet: RegExp) {
  await page.getByRole('button', { name: cabinet }).click();
  await expect(button(page, 'Play')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-lead]')).toBeFocused();
}

async function leave(page: Page, cabinet: string, score: number) {
  await expectScore(page, score);
  await expectAccessible(page, cabinet);
  await page.keyboard.press('Escape');
  await expect.poll(() => bests(page)).toMatchObject({ [cabinet]: score });
}

test('each cabinet is played by real input, and its best is kept', async ({ page }) => {
  await openPaused(page, { scenario: 'biome1', quality: 'low', scale: 0.35 });
  await fromMenu(page, 'Cellar');
  await expect(page.locator('.cellar-line')).toBeInViewport({ ratio: 0.98 });
  await page.getByRole('button', { name: /arcade/i }).click();
  // Every game now has seed 0, and is played here by the same rules.
  await page.evaluate(() => Object.assign(Math, { random: () => 0 }));

  await test.step('the brick breaker, which pauses when the page is hidden', async () => {
    await play(page, /Bouncing Baby/);
    await page.keyboard.press('Space');
    await expect(page.locator('.arcade-score')).not.toHaveText('0');
    await setHidden(page, true);
    await expect(button(page, 'Go on')).toBeVisible();
    await setHidden(page, false);
    await leave(page, 'bricks', Number(await page.locator('.arcade-score').textContent()));
  });

  await test.step('match-three, by a finger and by keys', async () => {
    await play(page, /Three’s a Crowd/);
    const game = newMatch(0);
    const [swiped] = swapsOf(game.board);
    swap(game, ...swiped);
    await (await fingersOn(page)).swipe(await middleOf(page, swiped[0]), await middleOf(page, swiped[1]));
    await expectScore(page, game.score);
    await atRest(page);
    const [[from, to]] = swapsOf(game.board);
    swap(game, from, to);
    await spot(page, from).press('Enter');
    await page.keyboard.press(to === from + 1 ? 'ArrowRight' : 'ArrowDown');
    await expectScore(page, game.score);
    // Points that fly up in a cascade are outlined, and axe takes the outline for their colour.
    await atRest(page);
    await leave(page, 'match', game.score);
  });

  await test.step('the merge board, by taps, until an order is filled', async () => {
    await play(page, /Market Day/);
    const game = newMerge(0);
    await expect(page.locator('.market-queue .tier')).toHaveText(game.queue.map(({ tier }) => `${tier + 1}`));
    await expect(page.locator('.arcade-figures')).toContainText(
      `Prize${CABINET_PRIZES.merge[0].toLocaleString('en-GB')}`,
    );
    const beatsAt = (cell: number) => place(structuredClone(game), cell).length;
    while (game.filled === 0) {
      const [cell] = emptyCells(game).sort((one, other) => beatsAt(other) - beatsAt(one));
      place(game, cell);
      const { x, y } = await middleOf(page, cell);
      await page.touchscreen.tap(x, y);
      await expectScore(page, game.score);
      await atRest(page);
    }
    await leave(page, 'merge', game.score);
  });

  await test.step('the satchel, by the mouse, on a phone that lies on its side', async () => {
    await page.setViewportSize({ width: 740, height: 360 });
    await play(page, /Pack and Whack/);
    const game = newSatchel(0);
    const [first, second] = game.gear;
    await drag(page, await middleOf(page, -1), await middleOf(page, 0));
    lay(game, fitsOver(game, first, [0, 0])[0]);
    await spot(page, -2).click();
    for (let turn = 0; turn < 3; turn++) await page.keyboard.press('r');
    await spot(page, 8).click();
    lay(game, fitsOver(game, { ...second, turns: 3 }, [2, 2])[0]);
    await button(page, 'Fight').click();
    await button(page, 'Skip').press('Enter');
    setOut(game);
    expect(game.score).toBeGreaterThan(0);
    await leave(page, 'satchel', game.score);
  });

  await expectAccessible(page, 'the hall');
});
