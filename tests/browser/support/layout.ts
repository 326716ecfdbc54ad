import type { Page } from '@playwright/test';
import { BOSS_KINDS } from '../../../src/content/enemies.ts';
import type { Area } from '../../../src/content/geometry.ts';
import { fieldAt } from '../../../src/content/maps/catalogue/index.ts';
import { PICKUP_KINDS } from '../../../src/content/pickups.ts';

const MATTERS = ['nest', 'breeder', ...BOSS_KINDS, ...PICKUP_KINDS];
/** In field units, above the house's plot. */
const ROOF = 30;

export interface Device {
  width: number;
  height: number;
  /** The browser's default font, in pixels, which every rem follows. */
  font: number;
  touch: boolean;
}

/** Gives a way to turn the open page into another device's. */
export async function devicesFor(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  return async ({ width, height, font, touch }: Device) => {
    await Promise.all([
      devtools.send('Page.setFontSizes', { fontSizes: { standard: font } }),
      devtools.send('Emulation.setTouchEmulationEnabled', { enabled: touch }),
      page.setViewportSize({ width, height }),
    ]);
    await page.waitForFunction((touch) => matchMedia('(pointer: coarse)').matches === touch, touch);
    await page.evaluate(() => window.ranchStage.drawn());
  };
}

/** Runs in the page. */
async function survey({ kinds, house }: { kinds: string[]; house: Area }) {
  const [entities, view] = [await window.ranch.entities(), await window.ranch.view()];
  const { camera } = window.ranchStage;
  const all = (selector: string) =>
    [...document.querySelectorAll<HTMLElement>(selector)].filter((one) =>
      one.checkVisibility({ visibilityProperty: true, opacityProperty: true }),
    );
  const nameOf = (one: Element) => `${one.className} “${(one.ariaLabel ?? one.textContent).slice(0, 30)}”`;
  const meets = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  const field = document.querySelector('.game > .field').getBoundingClientRect();

  /** What is left of its box once its ancestors have clipped it. */
  function seenBox(one: Element) {
    let { left, top, right, bottom } = one.getBoundingClientRect();
    for (let parent = one.parentElement; parent; parent = parent.parentElement) {
      const { overflow, contain, display } = getComputedStyle(parent);
      if (display === 'contents' || (overflow === 'visible' && contain !== 'strict')) continue;
      const box = parent.getBoundingClientRect();
      [left, top] = [Math.max(left, box.left), Math.max(top, box.top)];
      [right, bottom] = [Math.min(right, box.right), Math.min(bottom, box.bottom)];
    }
    return { left, top, right, bottom };
  }

  function paintsOrTakesTaps(one: HTMLElement) {
    const { backgroundColor, backgroundImage, pointerEvents } = getComputedStyle(one);
    const hasWords = [...one.childNodes].some((node) => node instanceof Text && node.data.trim());
    return pointerEvents !== 'none' || backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none' || hasWords;
  }

  // A lesson's ring and hand are drawn on their target on purpose. Its words are not.
  const overlays = all('.game *:not(.field, .field *, .unseen, .unseen *, .pointer > :not(.speech)), .pad-hints')
    .filter((one) => meets(one.getBoundingClientRect(), field) && paintsOrTakesTaps(one))
    .map((one) => ({ name: nameOf(one), box: seenBox(one) }))
    .filter(({ box }) => meets(box, field));
  const bodies = entities
    .filter(({ kind }) => kinds.includes(kind))
    .map(({ kind, x, y, radius: r }) => ({ kind, left: x - r, top: y - r, right: x + r, bottom: y + r }));
  const onScreen = (kind: string, { left, top, right, bottom }: Area) => {
    const [from, to] = [camera.toClient(left, top), camera.toClient(right, bottom)];
    return { kind, left: from.x, top: from.y, right: to.x, bottom: to.y };
  };
  const warnings = view.warnings.map((area) => onScreen('warning', area));
  const matters = [onScreen('house', house), ...bodies, ...warnings].filter((area) => meets(area, field));
  const faults = matters.flatMap((area) =>
    overlays.filter(({ box }) => meets(box, area)).map(({ name }) => `${name} covers ${area.kind}`),
  );

  const controls = all('.game :is(button, select):not(.on-field *)');
  for (const control of controls) {
    const box = control.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const inRow = control.closest('.rail, .selection-actions')?.getBoundingClientRect();
    const { left, top, right, bottom } = inRow ?? box;
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1)
      faults.push(`${nameOf(control)} is off the screen`);
    else if (Math.min(box.width, box.height) < 23.5) faults.push(`${nameOf(control)} is too small`);
    else if (!inRow && !control.contains(document.elementFromPoint(x, y)))
      faults.push(`${nameOf(control)} cannot be pressed`);
  }
  // Only signs stand on the field. A bar or a dock that reached into it would hide whatever came there.
  for (const part of all('.hud, .news-bar, .notice, .dock .button, .ability, .selection, .panel, .pad-hints'))
    if (meets(part.getBoundingClientRect(), field)) faults.push(`${nameOf(part)} lies on the field`);
  const share = (field.width * field.height) / (innerWidth * innerHeight);
  return { faults, share, seen: matters.map(({ kind }) => kind), signs: overlays.map(({ name }) => name) };
}

/** What is covered or out of reach, what there was to cover, the signs that might have, and the field's share of the screen. */
export async function surveyLayout(page: Page) {
  const { plot } = fieldAt(await page.evaluate(async () => (await window.ranch.view()).site));
  return page.evaluate(survey, { kinds: MATTERS, house: { ...plot, top: plot.top - ROOF } });
}
