import assert from 'node:assert/strict';
import { PNG } from 'pngjs';
import type { Page } from 'puppeteer-core';

const TICKS_PER_LOOK = 30;
const TICK_LIMIT = 30 * 60 * 3;

async function colourAt(page: Page, { x, y }: { x: number; y: number }): Promise<number[]> {
  const { data, width } = PNG.sync.read(Buffer.from(await page.screenshot()));
  const reach = 6;
  const sums = [0, 0, 0];
  for (let row = Math.round(y) - reach; row < Math.round(y) + reach; row++) {
    for (let column = Math.round(x) - reach; column < Math.round(x) + reach; column++) {
      sums.forEach((sum, channel) => {
        sums[channel] = sum + data.readUInt8((row * width + column) * 4 + channel);
      });
    }
  }
  return sums.map((sum) => Math.round(sum / (2 * reach) ** 2));
}

/** Opens a new ranch, sees that a slime is drawn where it stands, and plays until the first wave is over. */
export async function playFirstWave(page: Page, siteUrl: string): Promise<string> {
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(`${siteUrl}?debug=1&seed=1&backend=webgl2&quality=low`);
  await page.waitForFunction(() => window.ranch?.ready.then(() => window.ranch.pause(true)).then(() => true));

  const rancher = (await page.evaluate(() => window.ranch.entities())).find(({ kind }) => kind === 'rancher');
  assert(rancher, 'A new ranch has no Rancher.');
  const [red = 0, green = 0, blue = 0] = await colourAt(page, rancher);
  assert(blue > red && blue > green, `The Rancher is not drawn blue, but as ${[red, green, blue]}.`);

  let status = await page.evaluate(() => window.ranch.status());
  let enemiesMet = 0;
  while (enemiesMet === 0 || status.wave < 2) {
    assert(status.tick < TICK_LIMIT, `The first wave never ended: ${JSON.stringify(status)}`);
    status = await page.evaluate((ticks) => window.ranch.step(ticks).then(() => window.ranch.status()), TICKS_PER_LOOK);
    enemiesMet = Math.max(enemiesMet, status.enemies);
  }
  assert.equal(status.backend, 'webgl2');
  assert.equal(status.transport, 'shared');
  assert.deepEqual(errors, []);
  return `Firefox reached wave ${status.wave} at tick ${status.tick}, with ${status.hearts} hearts.`;
}
