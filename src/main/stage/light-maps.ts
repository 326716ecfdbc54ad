import { type Camera, type Rect, reachableArea } from '../../gpu/camera.ts';
import { GLOBAL } from '../../gpu/globals.ts';
import { aimMaps, type DrawPlan } from '../../gpu/plan.ts';
import type { TargetName } from '../../gpu/programs.ts';
import type { Renderer } from '../../gpu/renderer.ts';

/** A light at the field's edge reaches about this far beyond it. */
const MARGIN_UNITS = 130;
/** The maps fade out over this much of their edge, which should lie out of sight. */
const FADE_UNITS = 50;
/** Long enough ago that no afterglow is left. */
const FORGOTTEN_SECONDS = 10;

/** The field and a margin, less what the camera can never show. */
function areaOfMaps(camera: Camera): Rect {
  const [{ field }, seen] = [camera, reachableArea(camera)];
  const margin = (room: number) => Math.min(MARGIN_UNITS, room + FADE_UNITS);
  const x = field.x - margin(field.x - seen.x);
  const y = field.y - margin(field.y - seen.y);
  const right = field.x + field.width + margin(seen.x + seen.width - field.x - field.width);
  const bottom = field.y + field.height + margin(seen.y + seen.height - field.y - field.height);
  return { x, y, width: right - x, height: bottom - y };
}

/** Keeps the targets that a plan draws its light into: where on the field they lie, and when they were last drawn. */
export class LightMaps {
  private area: Rect = { x: 0, y: 0, width: 1, height: 1 };
  private holder: Renderer | null = null;
  private held: DrawPlan['targets'] = {};
  private drawnMs = -Infinity;

  /** Lays the maps over what the camera frames, and gives their aspect. */
  cover(camera: Camera): number {
    const area = areaOfMaps(camera);
    if (JSON.stringify(area) !== JSON.stringify(this.area)) this.drawnMs = -Infinity;
    this.area = area;
    return area.width / area.height;
  }

  /** Every step of a zoom makes a new plan, so only the targets that differ are made again. */
  supply(renderer: Renderer, { targets }: DrawPlan): void {
    const held = renderer === this.holder ? this.held : {};
    for (const name of Object.keys({ ...held, ...targets }) as TargetName[]) {
      if (JSON.stringify(held[name]) !== JSON.stringify(targets[name])) renderer.setTarget(name, targets[name]);
    }
    this.holder = renderer;
    this.held = targets;
  }

  /** Call it after every other global is written. A `still` picture has no afterglow, so it depends on its frame alone. */
  aim(plan: DrawPlan, nowMs: number, still: boolean): void {
    const { uniforms } = plan;
    uniforms[GLOBAL.maps] = this.area.x;
    uniforms[GLOBAL.maps + 1] = this.area.y;
    uniforms[GLOBAL.maps + 2] = this.area.width;
    uniforms[GLOBAL.maps + 3] = this.area.height;
    const remembers = !still && plan.targets.light !== undefined;
    uniforms[GLOBAL.litAgoSeconds] = Math.min(FORGOTTEN_SECONDS, remembers ? (nowMs - this.drawnMs) / 1000 : Infinity);
    aimMaps(plan);
  }

  drawn(nowMs: number): void {
    this.drawnMs = nowMs;
  }
}
