import { capture, difference } from '../rehearsal/compare.ts';
import { expect, openGame, test } from '../support/index.ts';
import { CONTEXT_RESTORE, holdTimer, ring } from '../support/timers.ts';

test.use({ viewport: { width: 640, height: 400 } });

const status = (page) => page.evaluate(() => window.ranch.status());

async function stillPicture(page) {
  await page.evaluate(async () => {
    await window.ranch.pause(true);
    window.ranchStage.holdTime(3);
    await window.ranchStage.drawn();
  });
  const picture = await capture(page);
  expect(new Set(picture).size, 'shades in the picture').toBeGreaterThan(200);
  return picture;
}

async function expectPicture(page, wanted) {
  await expect.poll(async () => difference(wanted, await capture(page)).mean).toBeLessThan(0.5);
}

/** Unpauses a game whose picture is lost, and shows that it stands still through many frames' time. */
async function expectFightToWait(page) {
  await page.evaluate(() => window.ranch.pause(false));
  const { tick, hash } = await status(page);
  await page.evaluate(async () => {
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
  });
  expect(await status(page)).toMatchObject({ tick, hash });
  return tick;
}

const expectFightToGoOn = (page, tick) => expect.poll(async () => (await status(page)).tick).toBeGreaterThan(tick);

const loseContext = (page) =>
  page.evaluate(() => {
    const canvas = document.querySelector('canvas');
    window.loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    window.loser.loseContext();
    return new Promise((lost) => canvas.addEventListener('webglcontextlost', () => lost(), { once: true }));
  });

test('a WebGL context lost three times comes back each time, and the fight waits for it', async ({ page }) => {
  await holdTimer(page, CONTEXT_RESTORE);
  await openGame(page, { scenario: 'wave10', backend: 'webgl2', quality: 'low' });
  const picture = await stillPicture(page);
  const { hash } = await status(page);
  for (let loss = 0; loss < 3; loss++) {
    await loseContext(page);
    await page.evaluate(() => window.loser.restoreContext());
    await expectPicture(page, picture);
  }
  expect((await status(page)).hash).toBe(hash);

  // This time the browser never restores it, so a new canvas must take over.
  await loseContext(page);
  const tick = await expectFightToWait(page);
  await ring(page, CONTEXT_RESTORE);
  await expectFightToGoOn(page, tick);
  await stillPicture(page);
});

test.describe('in a browser that offers WebGPU', () => {
  test.use({ webgpu: true });

  test('a lost device is rebuilt, and WebGL2 takes over when no adapter is left', async ({ page }) => {
    await page.addInitScript(() => {
      const { requestDevice } = GPUAdapter.prototype;
      window.devices = [];
      GPUAdapter.prototype.requestDevice = async function (options) {
        window.devices.push(await requestDevice.call(this, options));
        return window.devices.at(-1);
      };
    });
    const loseDevice = () =>
      page.evaluate(async () => {
        const device = window.devices.at(-1);
        window.oldCanvas = document.querySelector('canvas');
        device.destroy();
        await device.lost;
      });
    const canvasReplaced = () => page.waitForFunction(() => !window.oldCanvas.isConnected);

    await openGame(page, { scenario: 'wave10', backend: 'webgpu', quality: 'low' });
    await page.evaluate(() => window.ranch.pause(true).then(() => window.ranch.step(240)));
    const picture = await stillPicture(page);
    const { hash } = await status(page);
    await loseDevice();
    await canvasReplaced();
    await expectPicture(page, picture);
    expect(await status(page)).toMatchObject({ backend: 'webgpu', hash });

    await page.evaluate(() => {
      navigator.gpu.requestAdapter = async () => null;
    });
    await loseDevice();
    await canvasReplaced();
    // The warning takes its room from the field.
    await page.locator('.notice.warning button').dispatchEvent('click');
    await expectPicture(page, picture);
    const after = await status(page);
    expect(after).toMatchObject({ backend: 'webgl2', hash });
    await page.evaluate(() => window.ranch.pause(false));
    await expectFightToGoOn(page, after.tick);
  });

  for (const fault of ['fails validation', 'is refused its canvas']) {
    test(`WebGL2 takes over, and the page says so, when WebGPU ${fault}`, async ({ page }) => {
      await openGame(page, { scenario: 'wave10', backend: 'webgpu', quality: 'low' });
      expect((await status(page)).backend).toBe('webgpu');
      await page.evaluate((kind) => {
        const { drawIndexed } = GPURenderPassEncoder.prototype;
        if (kind === 'fails validation') {
          GPURenderPassEncoder.prototype.drawIndexed = function () {
            drawIndexed.call(this, 1e6);
          };
        } else {
          GPUCanvasContext.prototype.getCurrentTexture = () => {
            throw new DOMException('Out of memory.', 'OperationError');
          };
        }
      }, fault);
      await expect(page.getByRole('alert').filter({ hasText: 'WebGL2 is drawing' })).toBeVisible();
      const after = await status(page);
      expect(after.backend).toBe('webgl2');
      await expectFightToGoOn(page, after.tick);
      await stillPicture(page);
    });
  }

  test('a software adapter means WebGL2 unless WebGPU was asked for', async ({ page }) => {
    await page.addInitScript(() => {
      Object.defineProperty(GPUAdapter.prototype, 'info', { value: { isFallbackAdapter: true } });
    });
    await openGame(page, { quality: 'low' });
    expect((await status(page)).backend).toBe('webgl2');
  });
});

for (const fault of ['gives null', 'throws', 'never answers']) {
  test(`an adapter request that ${fault} ends in WebGL2`, async ({ page }) => {
    await page.addInitScript((kind) => {
      function requestAdapter() {
        window.adapterAsked = true;
        if (kind === 'throws') throw new Error('No adapter today.');
        return kind === 'gives null' ? Promise.resolve(null) : new Promise(() => {});
      }
      Object.defineProperty(navigator, 'gpu', { value: { requestAdapter } });
    }, fault);
    await openGame(page, { backend: 'webgpu', quality: 'low' });
    expect([await page.evaluate(() => window.adapterAsked), (await status(page)).backend]).toEqual([true, 'webgl2']);
    await expect(page.getByRole('alert').filter({ hasText: 'WebGL2 is drawing' })).toBeVisible();
    await stillPicture(page);
  });
}
