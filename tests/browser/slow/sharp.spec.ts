import { PLAIN } from '../../../src/content/genomes.ts';
import { capture, difference } from '../rehearsal/compare.ts';
import { openRehearsal } from '../rehearsal/open.ts';
import { expect, test } from '../support/index.ts';

const VIEW = { width: 320, height: 180 };
const DENSITY = 3;
const [WIDTH, HEIGHT] = [VIEW.width * DENSITY, VIEW.height * DENSITY];
/** Several texels of the coarsest picture, that of the enlarged slime. A smaller block is unevenly shared by a smeared edge. */
const BLOCK = 60;
const SITTER = { kind: 'rancher', looks: { genome: PLAIN, coat: null } };

/** The sum of the squared steps from each chosen pixel to the next. An edge smeared over two pixels has half as much. */
function edges(pixels, chosen = (_at) => true) {
  let sum = 0;
  for (let at = 1; at < pixels.length - 4; at += 4) if (chosen(at)) sum += (pixels[at] - pixels[at + 4]) ** 2;
  return sum;
}

/** The means of blocks, in which sharpness is lost, and a misplaced or miscoloured drawing is not. */
function blurred(pixels) {
  const means = new Float32Array(pixels.length / BLOCK ** 2);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const block = Math.floor(y / BLOCK) * (WIDTH / BLOCK) + Math.floor(x / BLOCK);
      for (let channel = 0; channel < 3; channel++)
        means[4 * block + channel] += pixels[4 * (y * WIDTH + x) + channel] / BLOCK ** 2;
    }
  }
  return means;
}

/** How unlike two pictures are when the second is moved along by some pixels. */
function apartAt(one, other, pixels) {
  const margin = 4 * WIDTH;
  const part = (all, by) => all.subarray(margin + 4 * by, all.length - margin + 4 * by);
  return difference(part(one, 0), part(other, pixels)).mean;
}

/** At full zoom on a desktop's budget: a slime, the ground without it, and the ground after a pan. */
async function closeUps(browser, baseURL, prepare = async () => {}) {
  const screen = { width: 1920, height: 1080 };
  const page = await browser.newPage({ viewport: VIEW, deviceScaleFactor: DENSITY, screen, baseURL });
  await prepare(page);
  await openRehearsal(page);
  await page.evaluate(() => window.stage.setQuality('high'));
  const pictureOf = async (scene, move = () => {}) => {
    await page.evaluate((name) => window.show(name), scene);
    await page.evaluate(move);
    await page.evaluate(() => window.stage.drawn());
    return capture(page);
  };
  // A plain one, since the signs of strains are baked finely enough already.
  await page.evaluate((sitter) => void Object.assign(window, { sitter }), SITTER);
  const slime = await pictureOf('sitter', () => window.stage.camera.zoomBy(100, 160, 106));
  const ground = await pictureOf('empty');
  const panned = await pictureOf('empty', () => window.stage.camera.panBy(120, 100));
  await page.close();
  return { slime, ground, panned };
}

test('a close view is the same picture, sharper; and without its painter the game plays on', async ({
  browser,
  baseURL,
}) => {
  const fine = await closeUps(browser, baseURL);
  const coarse = await closeUps(browser, baseURL, (page) => page.route('**/app/fine-*.js', (route) => route.abort()));
  for (const name of Object.keys(fine))
    expect(difference(blurred(fine[name]), blurred(coarse[name])).mean, name).toBeLessThan(1.5);
  for (const pixels of [-WIDTH, -1, 1, WIDTH])
    expect(apartAt(fine.slime, coarse.slime, pixels)).toBeGreaterThan(apartAt(fine.slime, coarse.slime, 0));
  for (const name of ['ground', 'panned']) expect(edges(fine[name]), name).toBeGreaterThan(1.3 * edges(coarse[name]));
  const onSlime = (at) => Math.abs(coarse.slime[at] - coarse.ground[at]) > 32;
  expect(edges(fine.slime, onSlime)).toBeGreaterThan(1.3 * edges(coarse.slime, onSlime));
});
