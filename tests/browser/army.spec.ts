import { PICKUP_KINDS } from '../../src/content/pickups.ts';
import { expect, test } from './support/index.ts';
import { apart, card, click, drag, openPaused } from './support/play.ts';

test.use({ sound: true });

const FIGHTERS = ['rancher', 'warrior', 'veteran', 'elite', 'crystal', 'shadow'];

test('a late army is fed, cast from, fortified, taught and moved by mouse', async ({ page }) => {
  const game = await openPaused(page, { scenario: 'late-game' });
  const ability = async (id: string) => (await game.view()).abilities[id];

  /** A pickup wins a click over the slime beneath it. */
  async function clearPickups() {
    const ids = (await game.all(...PICKUP_KINDS)).map(({ id }) => id);
    await page.evaluate((ids) => window.ranch.send({ type: 'collect', ids }), ids);
  }

  await test.step('evolve by feeding', async () => {
    await clearPickups();
    const slime = await game.inTheClear('rancher');
    await card(page, 'Veteran').click();
    await page.mouse.move(slime.x, slime.y);
    await expect(page.getByText('Rancher to Veteran: 50 essence')).toBeVisible();
    await click(page, slime);
    await game.stepUntil(async () => (await game.all('veteran')).some(({ id }) => id === slime.id), 15);
    await click(page, await game.place(400, 120), 'right');
    await expect(page.getByText(/to feed$/)).toBeHidden();
  });

  await test.step('cast from a slime, and from the bar', async () => {
    await clearPickups();
    const { caster, xp } = await ability('slam');
    await click(
      page,
      (await game.all('elite')).find(({ id }) => id === caster),
    );
    await expect.poll(async () => (await ability('slam')).xp).toBeGreaterThan(xp);

    expect((await ability('sentry')).charges).toBe(1);
    await page.getByRole('button', { name: 'Cast Sentry' }).click();
    await expect.poll(async () => (await ability('sentry')).charges).toBe(0);
  });

  await test.step('place a barrier, but not in the forest', async () => {
    const before = (await game.all('barrier')).length;
    const [forest, meadow] = [await game.place(400, -110), await game.place(200, 330)];
    await card(page, 'Barrier').click();
    await page.mouse.move(forest.x, forest.y);
    await expect(page.getByText('Too near the forest.')).toBeVisible();
    await click(page, forest);
    await click(page, meadow);
    await expect.poll(async () => (await game.all('barrier')).length).toBe(before + 1);
    expect(Math.min(...(await game.all('barrier')).map((barrier) => apart(barrier, meadow)))).toBeLessThan(15);
  });

  await test.step('buy a skill', async () => {
    const { skills } = await game.view();
    await page.getByRole('tab', { name: 'Skills' }).click();
    await page.locator('.card.skill.affordable').first().click();
    await expect.poll(async () => (await game.view()).skills.length).toBe(skills.length + 1);
  });

  await test.step('box-select and move thirty slimes', async () => {
    const byX = (await game.all(...FIGHTERS)).sort((a, b) => a.x - b.x);
    const boxed = byX.slice(0, 30).map(({ id }) => id);
    const { field } = await game.status();
    const rally = await game.place(200, 320);
    const corner = await page.evaluate(
      ({ x, y }) => {
        let clear = y;
        while (document.elementFromPoint(x, clear).tagName !== 'CANVAS') clear += 4;
        return { x, y: clear };
      },
      { x: byX[29].x + 1, y: field.y + 4 },
    );
    await drag(page, corner, { x: field.x + 1, y: field.y + field.height - 1 });
    await expect(page.getByRole('region', { name: 'Selection' })).toContainText(/\d\d slimes/);
    await clearPickups();
    await drag(page, byX[0], rally);
    await expect.poll(async () => (await game.view()).army.posted).toEqual(expect.arrayContaining(boxed));
    // In a fight a long move is a march.
    await game.stepUntil(async () => {
      const moved = (await game.all(...FIGHTERS)).filter(({ id }) => boxed.includes(id));
      return moved.length === 30 && moved.every((slime) => apart(slime, rally) < field.width / 10);
    });
  });
});
