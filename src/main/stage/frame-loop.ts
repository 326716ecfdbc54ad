import { atmosphereOf } from '../../gpu/atmosphere.ts';
import { createCamera, fitCamera, framing, reachableArea, scaleOf } from '../../gpu/camera.ts';
import { GLOBALS } from '../../gpu/globals.ts';
import { aimPlan, createPlan, splitPlan } from '../../gpu/plan.ts';
import type { Filter, Renderer } from '../../gpu/renderer.ts';
import { createLook, type Frame, type FrameReader } from '../../protocol/frame/index.ts';
import { type AnimationState, advanceAnimation, createAnimation, isCalm, writeGlobals } from './animation.ts';
import { createAutoQuality, ladderOf, measureFrame, type Rung } from './auto-quality.ts';
import { Backdrop } from './backdrop.ts';
import { budgetFor } from './budget.ts';
import { CloseUp, MOST_STRETCH } from './close-up.ts';
import { Extras } from './extras.ts';
import { boundsIn, groundOrderFor, MAX_SIDE_PIXELS } from './ground-order.ts';
import { LightMaps } from './light-maps.ts';
import { OwnFrame } from './own-frame.ts';
import { Pictures } from './pictures.ts';
import { startScreenEffects } from './screen-effects.ts';
import type { Surface } from './surface.ts';
import type { Quality, RenderScale, StageOptions, StageStats } from './types.ts';
import { canvasPixels, measureHost } from './viewport.ts';

/** An idling picture is drawn once in this many refreshes, unless the view (the first of the globals) moves. */
const IDLE_REFRESHES = 4;
const LAID_OUT = [
  'biome',
  'penLevel',
  'daylight',
  'weather',
  'map',
  'stage',
  'mirrored',
  'switches',
  'fieldWidth',
] as const;

/** Turns the newest frame into a picture. A frame does no work per entity: at most one upload, then a few draws. */
export class FrameLoop {
  readonly camera = createCamera();
  readonly own = new OwnFrame();
  readonly pictures = new Pictures();
  private readonly look = createLook();
  private readonly budget = budgetFor(screen);
  readonly extras = new Extras(this.look, this.camera);
  readonly closeUp = new CloseUp(this.camera, this.pictures, this.budget);
  readonly animation: AnimationState;
  readonly backdrop: Backdrop;
  readonly stats: StageStats = {
    backend: null,
    quality: 'low',
    settled: false,
    renderScale: 1,
    drawCalls: 0,
    instances: 0,
    tick: 0,
    fps: 0,
    mainMs: 0,
    gpuMs: null,
    missingSprites: [],
    readyDressed: false,
  };
  surface: Surface | null = null;
  quality: Quality;
  renderScale: RenderScale;
  timed = false;
  /** The size, quality or scenery has changed. */
  layoutStale = true;

  private readonly host: HTMLElement;
  private readonly frames: FrameReader;
  private readonly bare: boolean;
  private readonly laidOutFor = createLook();
  private readonly maps = new LightMaps();
  private auto = createAutoQuality(1);
  /** What Auto's trials were made for. */
  private autoSubject = '';
  private ladder: Rung[] = [];
  private rung: Rung = { level: 'low', scale: 1 };
  private plan = createPlan('low', 1);
  private parts = splitPlan(this.plan);
  private usesBackdrop = false;
  private groundless = false;
  private showsOpening = false;
  private drawnUniforms = new Float32Array(0);
  private pixelRatio = 0;
  private groundScale = 1;
  private sequence = 0;
  private skipped = 0;
  private meanFrameMs = 1000 / 60;

  constructor(host: HTMLElement, options: StageOptions) {
    const { frames, quality = 'auto', renderScale = 'auto', bare = false, reducedMotion = false } = options;
    this.host = host;
    this.frames = frames;
    this.bare = bare;
    this.backdrop = new Backdrop(host);
    this.quality = quality;
    this.renderScale = renderScale;
    this.animation = createAnimation(reducedMotion);
  }

  /** Nothing is being fetched or drawn for the picture. */
  get upToDate(): boolean {
    return this.pictures.upToDate && this.extras.upToDate && this.closeUp.upToDate;
  }

  setSurface(surface: Surface | null): void {
    if (surface) this.stats.backend = surface.renderer.backend;
    this.surface = surface;
    this.sequence = 0;
    this.layoutStale = true;
  }

  /** Brings the canvas up to date. False if there is nothing yet to draw, or nothing to draw it on. */
  render(nowMs: number, elapsedMs: number): boolean {
    const { surface, own, animation, stats, pictures } = this;
    const frame = this.frames.poll();
    if (!frame || !surface) return false;
    const { renderer } = surface;
    const ownAt = this.frames.capacity.instances;

    let changed = frame.sequence !== this.sequence;
    if (changed) this.take(frame, surface, nowMs);
    if (this.layoutStale || this.pixelRatio !== devicePixelRatio) this.layOut(surface);
    pictures.sprites.enter(this.look.biome);
    pictures.sprites.follow(frame.pages, renderer.maxPictureSide, nowMs);
    this.followGround(elapsedMs, renderer.maxPictureSide);
    if (!pictures.usable) return false;
    const { opening, former } = pictures.ground;
    const changing = opening !== null || former !== null;
    const { plan, parts, backdrop } = this;
    const stillGround = this.usesBackdrop || (this.rung.level === 'low' && this.rung.scale < 1);
    advanceAnimation(animation, frame, nowMs, elapsedMs);
    writeGlobals(animation, this.camera, this.rung, stats.renderScale, stillGround, plan.uniforms);
    if (pictures.supplyAtlas(renderer, this.spriteFilter, plan.uniforms)) {
      stats.missingSprites = pictures.sprites.atlas?.missing ?? [];
      changed = true;
    }
    // A still ground is painted texel for pixel and read unfiltered.
    if (pictures.supplyGround(renderer, stillGround && !opening ? 'nearest' : 'linear', plan.uniforms)) {
      backdrop.remove();
      changed = true;
    }
    if (!this.bare && this.closeUp.follow(frame, renderer, plan, nowMs)) changed = true;
    const dresser = this.extras.dresserOf(frame, renderer, this.rung.level, nowMs);
    const atlas = pictures.heldAtlas;
    stats.readyDressed = dresser && atlas ? dresser.follow(frame, renderer, atlas, plan.uniforms, ownAt) : false;
    own.stale ||= dresser?.painted ?? false;
    if (own.isBehind(frame)) {
      const airy = this.rung.level !== 'low' && !animation.reducedMotion;
      own.write(frame, this.look, airy ? reachableArea(this.camera) : null, opening, scaleOf(this.camera));
      renderer.upload(own.frame.instances, own.frame.instanceCount, ownAt);
      changed = true;
    }
    if (this.closeUp.groundChanged) backdrop.remove();
    this.closeUp.groundChanged = false;
    const groundless =
      this.bare ||
      (this.usesBackdrop && backdrop.covers(plan.uniforms, isCalm(animation) && !changing, surface, parts.ground));
    changed ||= groundless !== this.groundless;
    this.groundless = groundless;
    aimPlan(plan, frame, own.frame, ownAt, stats.readyDressed);
    const still = frame.spanMs === 0 || animation.heldSeconds !== null;
    this.maps.aim(plan, nowMs, still);
    if (this.rung.level !== 'low' && this.extras.followGround(pictures.ground, renderer, plan, nowMs)) changed = true;
    if (this.extras.follow(frame, renderer, plan, this.rung.level, nowMs)) changed = true;
    // With no GPU, the idle swaying of a paused game is not worth every core at every refresh.
    const idling =
      renderer.software && frame.spanMs === 0 && animation.heldSeconds === null && !animation.reducedMotion;
    const watched = idling && ++this.skipped < IDLE_REFRESHES ? GLOBALS.view : plan.uniforms.length;
    if (changed || this.uniformsChanged(watched)) {
      // With no GPU, the light of a running game moves on only with its ticks.
      const relights = changed || still || !groundless;
      this.extras.moveParticles(frame, plan, animation.heldSeconds !== null, nowMs);
      renderer.draw(groundless ? (relights ? parts.rest : parts.restOnOldMaps) : plan, this.timed);
      if (relights) this.maps.drawn(nowMs);
      this.drawnUniforms.set(plan.uniforms);
      this.skipped = 0;
      if (!idling) this.measure(elapsedMs);
    }
    stats.tick = frame.tick;
    stats.instances = frame.instanceCount + own.frame.instanceCount;
    stats.gpuMs = this.timed ? renderer.gpuMs() : null;
    return true;
  }

  private take(frame: Frame, { renderer }: Surface, nowMs: number): void {
    const { look, laidOutFor: old } = this;
    this.sequence = frame.sequence;
    renderer.upload(frame.instances, frame.instanceCount, 0);
    frame.readLook(look);
    startScreenEffects(this.animation.screenEffects, look, frame.tick, nowMs);
    for (const key of LAID_OUT) this.layoutStale ||= look[key] !== old[key];
  }

  private layOut({ canvas, renderer }: Surface): void {
    const { camera, look, animation, stats } = this;
    camera.field = this.pictures.ground.bounds ?? boundsIn(look);
    measureHost(this.host, camera);
    const { viewWidth, viewHeight } = camera;
    this.pixelRatio = devicePixelRatio;
    this.chooseRung(renderer);
    const scale = this.bare ? 1 : this.rung.scale;
    const [width, height] = [canvasPixels(viewWidth, scale), canvasPixels(viewHeight, scale)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });

    const tiled = Math.max(camera.zoom, Math.max(width, height) / MAX_SIDE_PIXELS) > MOST_STRETCH;
    this.plan = createPlan(this.rung.level, this.maps.cover(camera), width, height, tiled);
    this.parts = splitPlan(this.plan);
    this.usesBackdrop = renderer.software && this.rung.level !== 'high';
    if (!this.usesBackdrop) this.backdrop.remove();
    this.drawnUniforms = new Float32Array(this.plan.uniforms.length);
    this.maps.supply(renderer, this.plan);
    Object.assign(stats, { quality: this.rung.level, renderScale: scale, drawCalls: this.plan.draws.length });

    animation.nextAtmosphere = atmosphereOf(look, this.rung.level !== 'low');
    animation.easing = true;
    if (!this.pictures.usable || look.biome !== this.laidOutFor.biome)
      animation.atmosphere = animation.nextAtmosphere.slice();
    stats.settled = this.auto.settled;
    // Auto's trials share one painting, or each would wait for its own.
    if (this.usesBackdrop) this.groundScale = Math.min(1, devicePixelRatio);
    else if (stats.settled || !this.pictures.usable) this.groundScale = scale;
    this.orderGround();
    if (this.budget.sharpPages) this.pictures.sprites.sharpen(scaleOf(camera) * scale);
    this.closeUp.layOut(scale, this.groundScale);
    Object.assign(this.laidOutFor, look);
    this.own.stale = true;
    this.layoutStale = false;
  }

  private chooseRung({ backend, software }: Renderer): void {
    const { quality, renderScale, camera } = this;
    const screenScale = Math.min(
      devicePixelRatio,
      Math.sqrt(this.budget.canvasPixels / (camera.viewWidth * camera.viewHeight)),
    );
    this.ladder = ladderOf(quality, renderScale, software, screenScale);
    const subject = [quality, renderScale, backend, this.ladder.length].join();
    if (subject !== this.autoSubject) this.auto = createAutoQuality(this.ladder.length);
    this.autoSubject = subject;
    this.rung = this.ladder[this.auto.rung];
  }

  /** For the field as it is, which the camera may not frame yet. */
  private orderGround(): void {
    const { camera, look, pictures } = this;
    const order = groundOrderFor(look, framing(camera, boundsIn(look), 1), this.groundScale);
    const prelude = pictures.ground.expect(order, reachableArea(camera));
    pictures.painter.order(order, this.cutsGround ? null : prelude);
  }

  /**
   * Where Auto finds no GPU and has had to give up pixels, filtering costs a little and only blurs what the browser
   * will smooth again as it enlarges the canvas.
   */
  private get spriteFilter(): Filter {
    return this.quality === 'auto' && this.usesBackdrop && this.stats.renderScale < 1 ? 'nearest' : 'linear';
  }

  private get cutsGround(): boolean {
    return this.animation.reducedMotion || this.animation.heldSeconds !== null;
  }

  /** Moves a change of ground on, and the camera with it: a zoom lets go in step with the drawing out. */
  private followGround(elapsedMs: number, maxSide: number): void {
    const { camera } = this;
    const { ground } = this.pictures;
    const [opening, ahead] = [ground.opening, 1 - (ground.opening?.drawnOut ?? 0)];
    ground.advance(elapsedMs, this.cutsGround, maxSide);
    const { bounds = camera.field } = ground;
    if (this.showsOpening !== (ground.opening !== null)) this.showsOpening = this.host.toggleAttribute('data-opening');
    if (!opening && bounds === camera.field) return;
    if (ground.opening) camera.keptScale = null;
    if (ground.opening) camera.zoom **= ahead && (1 - ground.opening.drawnOut) / ahead;
    else if (bounds.width !== camera.field.width) camera.zoom = 1;
    camera.field = bounds;
    fitCamera(camera);
    this.maps.cover(camera);
    this.own.stale = true;
    this.layoutStale ||= !ground.opening;
  }

  /** A paused game under reduced motion is one still picture, which need not be drawn twice. */
  private uniformsChanged(floats: number): boolean {
    const { uniforms } = this.plan;
    for (let at = 0; at < floats; at++) if (uniforms[at] !== this.drawnUniforms[at]) return true;
    return false;
  }

  private measure(frameMs: number): void {
    const { auto, stats } = this;
    this.meanFrameMs += (Math.min(frameMs, 1000) - this.meanFrameMs) * 0.05;
    stats.fps = 1000 / this.meanFrameMs;
    // While pictures are being made, or the backdrop is out of use, the processor is busier than it will be in play.
    if (auto.rungs === 1 || !this.upToDate || (this.usesBackdrop && !this.groundless)) return;
    measureFrame(auto, frameMs);
    this.layoutStale ||= this.ladder[auto.rung] !== this.rung || auto.settled !== stats.settled;
  }
}
