import { createPlan } from '../../src/gpu/plan.ts';
import { expect, gameReady, test } from './support/index.ts';
import { openPaused } from './support/play.ts';
import { button } from './support/screens.ts';

test.use({ webgpu: true, viewport: { width: 480, height: 360 } });

const TICKS = 60;
const isStill = (page) => page.evaluate(() => document.documentElement.classList.contains('still'));

test('quality, scale, backend and motion apply live, are remembered, and leave the hash alone', async ({ page }) => {
  const { status, step } = await openPaused(page, { scenario: 'wave10', backend: 'webgl2', camera: 'still' });
  const stepTo = async (tick) => step(tick - (await status()).tick);
  await stepTo(TICKS * 5);
  const { hash } = await status();
  await page.reload();
  await gameReady(page);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(() => isStill(page)).toBe(true);
  await stepTo(TICKS);
  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  const choose = (name, label) => page.getByRole('combobox', { name }).selectOption({ label });
  await choose('Motion', 'Full');
  await expect.poll(() => isStill(page)).toBe(false);
  await step(TICKS);
  for (const [name, label, wanted] of [
    ['Quality of effects', 'High', { quality: 'high', drawCalls: createPlan('high', 1).draws.length }],
    ['Quality of effects', 'Medium', { quality: 'medium', drawCalls: createPlan('medium', 1).draws.length }],
    ['Graphics backend', 'WebGPU', { backend: 'webgpu' }],
  ]) {
    await choose(name, label);
    await expect.poll(status).toMatchObject(wanted);
    await step(TICKS);
  }
  await choose('Render scale', '65%');
  await expect.poll(status).toMatchObject({ quality: 'medium', renderScale: 0.65 });
  expect((await status()).hash).toBe(hash);
  await expect(page.getByText('WebGPU is drawing.')).toBeVisible();

  await page.goto('./?debug=1');
  await gameReady(page);
  expect(await status()).toMatchObject({ quality: 'medium', renderScale: 0.65, backend: 'webgpu' });
  expect(await isStill(page)).toBe(false);
});
