import type { Camera } from '../../gpu/camera.ts';
import { GLOBAL } from '../../gpu/globals.ts';
import type { DrawPlan, QualityLevel } from '../../gpu/plan.ts';
import type { Renderer } from '../../gpu/renderer.ts';
import type { Frame, Look } from '../../protocol/frame/index.ts';
import type { Dressing } from './dressing.ts';
import type { GroundSequence } from './ground-sequence.ts';
import { OnDemand } from './on-demand.ts';
import type { Particles } from './particles.ts';

/** The share of the full number of computed particles. */
const RICHNESS = { low: 0, medium: 0.4, high: 1 };

async function loadParticles(renderer: Renderer): Promise<Particles | null> {
  const [{ Particles }, computed] = await Promise.all([import('./particles.ts'), renderer.loadParticles?.()]);
  return computed ? new Particles(computed) : null;
}

/** What the first frame can do without: ready-dressed bodies, and above Low goo, moving water and computed particles. */
export class Extras {
  private readonly goo = new OnDemand(async () => new (await import('./goo/index.ts')).Goo());
  private readonly flows = new OnDemand(async () => new (await import('./flow.ts')).Flows());
  private readonly dressing = new OnDemand(async () => new (await import('./dressing.ts')).Dressing());
  private particles: OnDemand<Particles | null> | null = null;
  private renderer: Renderer | null = null;
  private level: QualityLevel = 'low';
  private readonly look: Look;
  private readonly camera: Camera;

  constructor(look: Look, camera: Camera) {
    this.look = look;
    this.camera = camera;
  }

  get upToDate(): boolean {
    return (
      !this.dressing.loading &&
      !this.goo.loading &&
      !this.flows.loading &&
      !this.flows.part?.painting &&
      !this.particles?.loading
    );
  }

  /** For each refresh. It says whether the picture has changed. */
  follow(frame: Frame, renderer: Renderer, plan: DrawPlan, level: QualityLevel, nowMs: number): boolean {
    if (renderer !== this.renderer)
      this.particles = renderer.loadParticles ? new OnDemand(() => loadParticles(renderer)) : null;
    this.renderer = renderer;
    this.level = level;
    return level !== 'low' && (this.goo.want(nowMs)?.follow(frame, renderer, plan) ?? false);
  }

  /** Only where it pays, and not on High, whose highlights are made of the jelly's own shader. */
  dresserOf(frame: Frame, renderer: Renderer, level: QualityLevel, nowMs: number): Dressing | null {
    return renderer.software && level !== 'high' && frame.isDressed ? this.dressing.want(nowMs) : null;
  }

  /** As `follow`, for the water and lava of the ground that is shown. They stand still while it changes. */
  followGround({ shown, former, opening }: GroundSequence, renderer: Renderer, plan: DrawPlan, nowMs: number): boolean {
    const order = shown && !former && !opening ? shown.order : null;
    return this.flows.want(nowMs)?.follow(order, renderer, plan) ?? false;
  }

  /** Before each draw. A `held` picture must depend on its frame alone, so it has none of them. */
  moveParticles(frame: Frame, plan: DrawPlan, held: boolean, nowMs: number): void {
    const shown = !held && plan.uniforms[GLOBAL.particles] > 0;
    if (!shown) this.particles?.part?.rest();
    const particles = shown ? this.particles?.want(nowMs) : null;
    particles?.layOut(plan, this.look, this.camera, RICHNESS[this.level]);
    particles?.advance(frame, plan.uniforms, nowMs);
  }
}
