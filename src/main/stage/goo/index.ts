import { TICKS_PER_SECOND } from '../../../content/time.ts';
import { aimTiles, type DrawPlan } from '../../../gpu/plan.ts';
import type { Renderer } from '../../../gpu/renderer.ts';
import { GOO } from '../../../gpu/tiles.ts';
import { type Frame, LOG, SPLASH, SplashReader } from '../../../protocol/frame/index.ts';
import { GooMap } from './map.ts';

const { columns, slots, slotTexels } = GOO;

/** Keeps the goo on the ground. It is held here, so it outlives a lost device and is the same on both backends. */
export class Goo {
  private readonly map = new GooMap();
  private readonly splashes = new SplashReader();
  private holder: Renderer | null = null;

  /** Brings the renderer and the plan up to date with a frame, and says whether the picture has changed. */
  follow({ splashes: log, tick }: Frame, renderer: Renderer, plan: DrawPlan): boolean {
    const { map } = this;
    const seconds = log[LOG.fightTicks] / TICKS_PER_SECOND;
    const wiped = this.splashes.restarts(log);
    if (wiped) map.clear();
    this.splashes.take(log, tick, (splash) => splash.kind === SPLASH.stain && map.press(splash, seconds));
    aimTiles(plan, 'goo', map.tiles.size, [seconds]);

    if (this.holder !== renderer) {
      const size = { width: columns * slotTexels, height: (slots / columns) * slotTexels };
      renderer.setPicture('goo', { ...size, parts: [] }, 'linear');
      for (const tile of map.tiles.values()) map.changed.add(tile);
      this.holder = renderer;
    }
    if (!wiped && map.changed.size === 0) return false;
    for (const { slot, texels } of map.changed) {
      const [x, y] = [(slot % columns) * slotTexels, Math.floor(slot / columns) * slotTexels];
      renderer.patchPicture('goo', x, y, { width: slotTexels, height: slotTexels, texels });
    }
    map.changed.clear();
    renderer.setTiles(0, map.table);
    return true;
  }
}
