import { TICKS_PER_SECOND } from '../../content/time.ts';
import { SPLASH, type Splash } from '../../protocol/frame/index.ts';
import type { Rect } from '../camera.ts';
import { FLASH_GAP_SECONDS } from '../programs.ts';
import { MATTER, MATTERS } from './matter.ts';
import { LIMITS, STEP, STEP_FLOATS, WIND_SECONDS } from './step.ts';
import type { Fall } from './weather.ts';

/** By kind of splash: what it sprays, and how many for each square unit of its radius. */
const SPRAYS: Record<number, { matter: number; density: number } | undefined> = {
  [SPLASH.drops]: { matter: MATTER.drop, density: 0.08 },
  [SPLASH.embers]: { matter: MATTER.ember, density: 0.06 },
  [SPLASH.chips]: { matter: MATTER.chip, density: 0.022 },
  [SPLASH.frost]: { matter: MATTER.frost, density: 0.06 },
};
const RING = LIMITS.slots - LIMITS.weatherSlots;
const LARGEST_SPRAY = 4000;
/** More game time than this is not caught up with in one step. */
const LONGEST_STEP_SECONDS = 1.5;
/** So many shining particles, let go within the gap between flashes, are a flash. Past that, sprays of them are thin. */
const FLASH_PARTICLES = 600;
const THIN_SPRAY = 24;

/** Turns splashes into the orders for one step of the compute pass. Its work is by the splash, never by the particle. */
export class Emitter {
  readonly step = new Float32Array(STEP_FLOATS);
  /** The share of the full number of particles to make. */
  richness = 1;
  private sprays: Splash[] = [];
  private winds: Splash[] = [];
  private cursor = 0;
  private tick = Number.NaN;
  private shone = { sinceMs: -Infinity, particles: 0 };

  /** The next step begins with an empty sky. */
  clear(): void {
    this.sprays = [];
    this.winds = [];
    this.tick = Number.NaN;
  }

  add(splash: Splash): void {
    if (splash.kind === SPLASH.blast || splash.kind === SPLASH.vortex) this.winds.push(splash);
    else if (SPRAYS[splash.kind]) this.sprays.push(splash);
  }

  setWeather(falls: readonly Fall[], breeze: number, { x, y, width, height }: Rect): void {
    const { step } = this;
    let end = 0;
    for (const [index, { matter, density, colours }] of falls.entries()) {
      end = Math.min(LIMITS.weatherSlots, end + Math.round((density * this.richness * width * height) / 100 ** 2));
      step.set([matter, end, ...colours], STEP.weather + 4 * index);
    }
    step.set([x, y, width, height], STEP.area);
    step[STEP.air] = breeze;
  }

  /** Writes the step that brings the particles up to `tick`, which may be a fraction. */
  advance(tick: number, realSeconds: number, nowMs: number): void {
    const { step } = this;
    const fresh = Number.isNaN(this.tick);
    const seconds = fresh ? 0 : Math.min(LONGEST_STEP_SECONDS, Math.max(0, tick - this.tick) / TICKS_PER_SECOND);
    this.tick = tick;
    step[STEP.air + 3] = Number(fresh);
    step[STEP.time] = seconds;
    step[STEP.time + 1] = realSeconds;
    step[STEP.time + 3] = (step[STEP.time + 3] + 1) % 2 ** 20;
    this.writeSprays(nowMs);
    this.writeWinds(seconds);
  }

  private ageOf({ tick }: Splash): number {
    return Math.max(0, this.tick - tick) / TICKS_PER_SECOND;
  }

  private writeSprays(nowMs: number): void {
    const { step } = this;
    let [sprays, slots] = [0, 0];
    for (const splash of this.sprays.splice(0).slice(-LIMITS.sprays)) {
      const [spray, age] = [SPRAYS[splash.kind], this.ageOf(splash)];
      if (!spray || age > LONGEST_STEP_SECONDS) continue;
      const wanted = Math.ceil(Math.min(LARGEST_SPRAY, spray.density * splash.radius ** 2) * this.richness);
      slots = Math.min(RING, slots + (MATTERS[spray.matter].shine > 0 ? this.allowShining(wanted, nowMs) : wanted));
      const { x, y, radius, colour } = splash;
      step.set([x, y, radius, colour, spray.matter, slots, age], STEP.sprays + 8 * sprays++);
    }
    step.set([this.cursor, slots, sprays], STEP.counts);
    this.cursor = (this.cursor + slots) % RING;
  }

  private allowShining(wanted: number, nowMs: number): number {
    if (nowMs - this.shone.sinceMs >= FLASH_GAP_SECONDS * 1000) this.shone = { sinceMs: nowMs, particles: 0 };
    const { shone } = this;
    if (shone.particles >= FLASH_PARTICLES) return Math.min(wanted, THIN_SPRAY);
    shone.particles += wanted;
    if (shone.particles >= FLASH_PARTICLES) shone.sinceMs = nowMs;
    return wanted;
  }

  /** Where there are too many, a vortex is kept before a blast, and a wide wind before a narrow one. */
  private writeWinds(seconds: number): void {
    const isVortex = ({ kind }: Splash) => kind === SPLASH.vortex;
    this.winds = this.winds
      .filter((wind) => this.ageOf(wind) - seconds < WIND_SECONDS[isVortex(wind) ? 'vortex' : 'blast'])
      .sort((a, b) => b.kind - a.kind || b.radius - a.radius)
      .slice(0, LIMITS.winds);
    for (const [index, wind] of this.winds.entries()) {
      const radius = isVortex(wind) ? -wind.radius : wind.radius;
      this.step.set([wind.x, wind.y, radius, this.ageOf(wind)], STEP.winds + 4 * index);
    }
    this.step[STEP.counts + 3] = this.winds.length;
  }
}
