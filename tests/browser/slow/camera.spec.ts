import { ticks } from '../../../src/content/time.ts';
import { PAUSES } from '../../../src/main/camera/director.ts';
import { fingersOn } from '../support/fingers.ts';
import { expect, test } from '../support/index.ts';
import { apart, openPaused } from '../support/play.ts';
import { button } from '../support/screens.ts';

const SIZES = [
  { width: 320, height: 480 },
  { width: 750, height: 342 },
  { width: 390, height: 720 },
];
/** A Rancher is drawn this many times as wide as the radius that it is tapped by. */
const WIDTH_IN_RADII = 1.74;

test.use({ hasTouch: true, isMobile: true, reducedMotion: 'reduce', viewport: SIZES[0] });

test('on a phone the camera follows the fight, and yields to a finger', async ({ page }) => {
  const { step, view, place, stepUntil } = await openPaused(page, { scenario: 'late-game' });
  const fingers = await fingersOn(page);
  const seen = () => page.evaluate(() => window.ranchStage.camera.seen());
  const field = () => page.locator('.game > .field').boundingBox();
  const entities = () => page.evaluate(() => window.ranch.entities());
  const holds = (box, { x, y }) => x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
  async function inView(wanted: (entity) => boolean) {
    const box = await field();
    return (await entities()).filter((one) => wanted(one) && holds(box, one));
  }
  const isEnemy = ({ traits }) => traits !== undefined;
  const follow = button(page, 'Follow the fight');
  /** Taps a control, and says whether the view had moved by the end of the click: a glide starts with the next frame. */
  async function cutsAtTapOn(control) {
    const before = await seen();
    await page.evaluate(() =>
      addEventListener('click', () => Object.assign(window, { after: window.ranchStage.camera.seen() }), {
        once: true,
      }),
    );
    await control.tap();
    return (await page.evaluate(() => window.after.left)) !== before.left;
  }

  for (const size of SIZES) {
    await test.step(`at ${size.width} × ${size.height} slimes can be read, and the fight is in view`, async () => {
      await page.setViewportSize(size);
      await step(1);
      const radii = (await entities()).filter(({ squad, kind }) => squad !== undefined && kind !== 'flag');
      expect(Math.min(...radii.map(({ radius }) => radius)) * WIDTH_IN_RADII).toBeGreaterThanOrEqual(22);
      expect((await inView(isEnemy)).length).toBeGreaterThan(0);
    });
  }

  await test.step('one tap goes to a squad, with a cut, and takes nothing in hand', async () => {
    const [box, { army }] = [await field(), await view()];
    const places = await Promise.all(army.banners.map(({ at }) => at && place(at.x, at.y)));
    const squad = places.findIndex((at) => at && !holds(box, at));
    const banner = page.locator(`[data-squad="${squad}"]`);
    expect(await cutsAtTapOn(banner)).toBe(true);
    expect(await inView((one) => one.kind === 'flag' && one.squad === squad)).toHaveLength(1);
    await expect(banner).toHaveAttribute('aria-pressed', 'false');
  });

  await test.step('a marker leads to pickups, and none covers them', async () => {
    const marker = button(page, 'Go to something to pick up');
    await stepUntil(() => marker.isVisible());
    await marker.tap();
    const pickups = await inView(({ kind }) => /baby|essence/i.test(kind));
    expect(pickups.length).toBeGreaterThan(0);
    const markers = await Promise.all((await page.locator('.marker').all()).map((one) => one.boundingBox()));
    expect(markers.length).toBeGreaterThan(0);
    for (const box of markers) expect(pickups.filter((one) => holds(box, one))).toEqual([]);
  });

  await test.step('it never moves under a finger, and takes a pan back only after a pause', async () => {
    const [box, bodies] = [await field(), await entities()];
    const room = (spot) => Math.min(...bodies.map((one) => apart(one, spot)));
    const [ground] = [0.3, 0.5, 0.7]
      .flatMap((across) => [0.3, 0.5, 0.7].map((down) => ({ x: box.width * across, y: box.y + box.height * down })))
      .sort((a, b) => room(b) - room(a));
    const before = await seen();
    // To the pen, where there is no fight.
    await fingers.swipe(ground, { x: ground.x - 30, y: ground.y - 180 });
    const panned = await seen();
    expect(panned.left).toBeGreaterThan(before.left);
    await fingers.send('touchStart', ground);
    await step(ticks(PAUSES.placed + 1));
    await fingers.send('touchCancel');
    await step(ticks(PAUSES.placed - 2));
    expect(await seen()).toEqual(panned);
    await expect(follow).toBeVisible();
    await step(ticks(6));
    expect(await seen()).not.toEqual(panned);
    await expect(follow).toBeHidden();
    expect((await inView(isEnemy)).length).toBeGreaterThan(0);
  });

  await test.step('the whole map stays until the camera is given back, and with full motion it glides', async () => {
    const zoom = () => page.evaluate(() => window.ranchStage.camera.zoom());
    await button(page, /^Map/).tap();
    await step(ticks(PAUSES.placed + 1));
    expect(await zoom()).toBe(1);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await expect(page.locator('html')).not.toHaveClass(/still/);
    expect(await cutsAtTapOn(follow)).toBe(false);
    await expect.poll(() => page.evaluate(() => window.ranchStage.camera.scale())).toBeGreaterThan(0.9);
  });

  await test.step('with the hero in hand it glides to a squad, and back to the hero', async () => {
    await page.evaluate(() => window.ranch.send({ type: 'power', power: 'flop' }));
    const face = button(page, /^(Select|About) Bramble/);
    const heroes = async () => (await inView(({ kind }) => kind === 'hero')).length;
    await face.tap();
    await expect.poll(heroes).toBe(1);
    const { hero, army } = await view();
    const distances = army.banners.map(({ at }) => (at ? apart(at, hero) : 0));
    await page.locator(`[data-squad="${distances.indexOf(Math.max(...distances))}"]`).tap();
    await expect.poll(heroes).toBe(0);
    await face.tap();
    await expect.poll(heroes).toBe(1);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });
});
