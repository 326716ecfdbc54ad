import { fieldAt } from '../../content/maps/catalogue/index.ts';
import type { Field } from '../../content/maps/field.ts';
import { TICKS_PER_SECOND } from '../../content/time.ts';
import { type Camera, reachableArea } from '../../gpu/camera.ts';
import { GLOBAL } from '../../gpu/globals.ts';
import { Emitter } from '../../gpu/particles/emitter.ts';
import { floorOf } from '../../gpu/particles/floor.ts';
import { STEP } from '../../gpu/particles/step.ts';
import { weatherOf } from '../../gpu/particles/weather.ts';
import type { DrawPlan } from '../../gpu/plan.ts';
import type { ComputedParticles } from '../../gpu/renderer.ts';
import { type Frame, LAYER, type Look, SplashReader } from '../../protocol/frame/index.ts';
import { siteIn } from './ground-order.ts';

const LONGEST_FRAME_MS = 100;

/** Feeds one renderer's computed particles with the frame's splashes, ground and weather. */
export class Particles {
  private readonly computed: ComputedParticles;
  private readonly emitter = new Emitter();
  private readonly splashes = new SplashReader();
  private laidOutFor: DrawPlan | null = null;
  private field: Field | null = null;
  private biome = -1;
  private lastMs = -Infinity;

  constructor(computed: ComputedParticles) {
    this.computed = computed;
  }

  /** For a spell in which they are not shown: they do not hang in the air meanwhile. */
  rest(): void {
    this.emitter.clear();
  }

  /** A new plan comes with any change of size, quality, ground or weather. */
  layOut(plan: DrawPlan, look: Look, camera: Camera, richness: number): void {
    if (plan === this.laidOutFor) return;
    this.laidOutFor = plan;
    const { emitter } = this;
    const field = fieldAt(siteIn(look));
    if (field.map !== this.field?.map || look.biome !== this.biome) emitter.clear();
    if (field !== this.field) this.computed.setFloor(floorOf(field));
    this.field = field;
    this.biome = look.biome;
    const { left, top, columns, lines, size } = field.cells;
    // The benchmark's field is an enlarged one.
    const stretch = look.fieldWidth / (field.bounds.right - field.bounds.left);
    emitter.step.set([left * stretch, top * stretch, columns, lines], STEP.grid);
    emitter.step[STEP.air + 2] = size * stretch;
    emitter.richness = richness;
    const { falls, breeze } = weatherOf(look);
    emitter.setWeather(falls, breeze, reachableArea(camera));
  }

  /** Call it just before each draw that is to show them. */
  advance(frame: Frame, globals: Float32Array, nowMs: number): void {
    const { emitter, splashes } = this;
    const { step } = emitter;
    if (splashes.restarts(frame.splashes)) emitter.clear();
    splashes.take(frame.splashes, frame.tick, (splash) => emitter.add(splash));
    const realMs = Math.min(LONGEST_FRAME_MS, nowMs - this.lastMs);
    emitter.advance(frame.tick - globals[GLOBAL.lagTicks], realMs / 1000, nowMs);
    this.lastMs = nowMs;
    for (let at = 0; at < 4; at++) step[STEP.view + at] = globals[GLOBAL.view + at];
    step[STEP.time + 2] = globals[GLOBAL.ambientSeconds];
    step[STEP.bodies] = frame.layerStart(LAYER.bodies);
    step[STEP.bodies + 1] = frame.layerEnd(LAYER.bodies) - frame.layerStart(LAYER.bodies);
    step[STEP.bodies + 2] = frame.spanTicks && TICKS_PER_SECOND / frame.spanTicks;
    this.computed.step(step);
  }
}
