import type { DrawPlan, QualityLevel } from '../../gpu/plan.ts';
import type { Renderer } from '../../gpu/renderer.ts';
import type { Frame } from '../../protocol/frame/index.ts';
import { OnDemand } from './on-demand.ts';

/** The parts of the picture that the first frame can do without. */
export class Extras {
  private readonly goo = new OnDemand(async () => new (await import('./goo/index.ts')).Goo());

  get upToDate(): boolean {
    return !this.goo.loading;
  }

  /** For each refresh. It says whether the picture has changed. */
  follow(frame: Frame, renderer: Renderer, plan: DrawPlan, level: QualityLevel, nowMs: number): boolean {
    return level !== 'low' && (this.goo.want(nowMs)?.follow(frame, renderer, plan) ?? false);
  }
}
