import type { Page } from '@playwright/test';
import { ENTITY_KINDS } from '../../../src/content/entities.ts';
import type { Point } from '../../../src/content/geometry.ts';
import type { Outcome } from '../harness/findings.ts';
import { shown } from '../harness/findings.ts';
import { inBrowser, inPage, openGame, type Rig } from '../harness/rig.ts';

const TRIES = 12;
const COMMANDS_A_ROUND = 40;
const COMMAND_TARGET = { ticks: 2, share: 0.95 };

/** Drags a slime about a still picture, and counts the frames until the canvas changes under the pointer. */
async function ghostFrames(page: Page): Promise<number[]> {
  const { x, y } = await page.evaluate(async () => {
    await window.ranch.pause(true);
    window.ranchStage.holdTime(0);
    return (await window.ranch.entities()).filter(({ kind }) => kind === 'breeder')[0];
  });
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 40, y, { steps: 4 });
  const counts = await page.evaluate(async (tries) => {
    const canvas = document.querySelector('.field canvas') as HTMLCanvasElement;
    const box = canvas.getBoundingClientRect();
    const lens = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
    lens.globalCompositeOperation = 'copy';
    const place = (x: number, y: number) => window.ranchStage.camera.toClient(x, y);

    async function dragTo({ x: clientX, y: clientY }: Point): Promise<void> {
      await new Promise((done) => setTimeout(done, Math.random() * 16));
      const held = { pointerId: 1, pointerType: 'mouse', buttons: 1, button: -1, bubbles: true };
      canvas.dispatchEvent(new PointerEvent('pointermove', { clientX, clientY, ...held }));
    }

    // A WebGL canvas can be read only in the frame that drew it, and this callback comes after the stage's.
    async function nextColourAt({ x, y }: Point): Promise<string> {
      await new Promise(requestAnimationFrame);
      const scale = canvas.width / box.width;
      lens.drawImage(canvas, (x - box.left) * scale, (y - box.top) * scale, 1, 1, 0, 0, 1, 1);
      return lens.getImageData(0, 0, 1, 1).data.join();
    }

    const counts: number[] = [];
    for (let attempt = 0; attempt < tries; attempt++) {
      const [feet, body] = [place(40 + attempt * 4, 330), place(40 + attempt * 4, 314)];
      await dragTo(place(700, 330));
      const bare = await nextColourAt(body);
      await dragTo(feet);
      let frames = 1;
      while (frames < 10 && [bare, '0,0,0,0'].includes(await nextColourAt(body))) frames++;
      counts.push(frames);
    }
    return counts;
  }, TRIES);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  return counts;
}

/** Moves a banner to and fro in a running game, and counts the ticks between the picture then and the first to show it. */
const commandTicks = (page: Page, tries: number) =>
  page.evaluate(
    async ([tries, flag]) => {
      const stage = window.ranchStage;
      const banner = () => stage.picks().filter(({ kind }) => kind === flag)[0];
      const counts: number[] = [];
      stage.holdTime(null);
      await window.ranch.pause(false);
      const { squad } = (await window.ranch.entities()).filter(({ kind }) => kind === 'flag')[0];
      const standsAt = async () => (await window.ranch.view()).army.banners[squad ?? 0].at;
      const home = await standsAt();
      if (!home) throw new Error('The late game has no banner to move.');
      for (let attempt = 0; attempt < tries; attempt++) {
        await new Promise((done) => setTimeout(done, 100 + Math.random() * 34));
        const [{ x }, sentAt] = [banner(), stage.stats.tick];
        const to = { x: home.x + (attempt % 2 ? 0 : 4), y: home.y };
        const verdict = window.ranch.send({ type: 'flag', squad, to });
        do await new Promise(requestAnimationFrame);
        while (banner().x === x && stage.stats.tick < sentAt + 30);
        counts.push(stage.stats.tick - sentAt);
        if (!(await verdict).ok) throw new Error('The banner could not be moved.');
      }
      return counts;
    },
    [tries, ENTITY_KINDS.indexOf('flag')],
  );

export async function pointer(rig: Rig): Promise<Outcome> {
  const figures = await inBrowser({}, (browser) =>
    inPage(browser, async (page) => {
      await openGame(page, rig, { scenario: 'late-game' });
      await page.waitForFunction(() => window.ranchStage.stats.settled);
      return {
        ghostFrames: await ghostFrames(page),
        commandTicks: await commandTicks(page, rig.rounds * COMMANDS_A_ROUND),
      };
    }),
  );
  const { ghostFrames: frames, commandTicks: counts } = figures;
  const share = counts.filter((count) => count <= COMMAND_TARGET.ticks).length / counts.length;
  return {
    findings: [
      {
        measure: 'Frames from the pointer to the drag ghost',
        target: '≤ 1',
        result: `${Math.max(...frames)} at worst in ${frames.length} tries`,
        met: Math.max(...frames) <= 1,
      },
      {
        measure: 'Ticks from a command to its picture',
        target: `≤ ${COMMAND_TARGET.ticks} in ${COMMAND_TARGET.share * 100}% of tries`,
        result: `${shown(share * 100)}% of ${counts.length} tries; ${Math.max(...counts)} at worst`,
        met: share >= COMMAND_TARGET.share,
      },
    ],
    figures,
  };
}
