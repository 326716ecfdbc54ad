import type { Area } from '../../content/geometry.ts';
import type { Insets, Point, Rect } from '../../gpu/camera.ts';
import type { QualityLevel } from '../../gpu/plan.ts';
import type { Backend } from '../../gpu/renderer.ts';
import type { FrameReader, PickEntry } from '../../protocol/frame/index.ts';

export type { Backend, Point, QualityLevel, Rect };
export type Quality = QualityLevel | 'auto';
/** A share of the screen's own pixels, along each side. */
export type RenderScale = number | 'auto';

export interface StageOptions {
  frames: FrameReader;
  /** Left out or 'auto': WebGPU on a real adapter, else WebGL2. */
  backend?: Backend | 'auto';
  quality?: Quality;
  renderScale?: RenderScale;
  /** No ground, and one canvas pixel to a CSS pixel whatever the quality: for comparing with other renderers. */
  bare?: boolean;
  reducedMotion?: boolean;
  /** This backend has begun to draw, whichever was asked for. */
  onBackend?(backend: Backend): void;
  /** Nothing can be seen: pause the fight. */
  onLost?(): void;
  /** The picture is back, perhaps on the other backend. */
  onRestored?(): void;
  /** There is no way to draw. The reason is a sentence for the player. */
  onUnavailable?(reason: string): void;
  /** After every frame drawn, with the time since the one before. */
  onFrame?(frameMs: number): void;
}

/** CSS pixels are those of the viewport, as in `clientX` and `clientY`. */
export interface StageCamera {
  toField(clientX: number, clientY: number): Point;
  toClient(fieldX: number, fieldY: number): Point;
  fieldRect(): Rect;
  /** CSS pixels per field unit. */
  scale(): number;
  /** 1 shows the whole field. */
  zoom(): number;
  /** Zooms by a factor, keeping the field point under (clientX, clientY) where it is. */
  zoomBy(factor: number, clientX: number, clientY: number): void;
  /** Drags the field by CSS pixels, as far as its edges allow. */
  panBy(dx: number, dy: number): void;
  /** What is in view, in field units. */
  seen(): Area;
  /** Centres a place of the field as far as its edges allow, at a scale that is kept until the next zoom. */
  lookAt(place: Point, scale: number): void;
  reset(): void;
  /** CSS pixels at the host's edges that panels cover: the field is fitted into the rest. */
  setInsets(insets: Insets): void;
}

/** What the page draws by itself, in field units, so that it follows the pointer with no round trip. */
export interface Overlay {
  /** Dragged slimes (`held`) or a placement preview. Each is its sprite numbers, back to front, at a ground point. */
  ghosts?: readonly (Point & { sprites: readonly number[]; size?: number; held?: boolean })[];
  /** Green or red ground. Red is also crossed out. */
  ground?: Point & { radius: number; allowed: boolean };
  /** What an ability would cover: all within `radius` of a line, whose ends may be one place. */
  swath?: { from: Point; to: Point; radius: number; allowed: boolean };
  /** Dashed circles. */
  ranges?: readonly (Point & { radius: number })[];
  /** A dashed line, as from a slime to its ghost. */
  tether?: { from: Point; to: Point };
  /** The selection box. */
  box?: Rect;
  /** The keyboard's cursor. */
  cursor?: Point;
  /** Entities, by id, that wear a selection ring. The rings follow them. */
  selected?: ReadonlySet<number>;
  /** The entity under the pointer, which wears a fainter ring. */
  hovered?: number;
}

export interface StageStats {
  /** Null until a backend has started. */
  backend: Backend | null;
  /** The level in force, which under Auto is the one it chose. */
  quality: QualityLevel;
  /** False while Auto is still trying levels. */
  settled: boolean;
  /** Canvas pixels per CSS pixel. */
  renderScale: number;
  /** The most that a frame takes at this level. */
  drawCalls: number;
  instances: number;
  /** The tick of the frame last drawn. */
  tick: number;
  fps: number;
  /** The last frame's time on the main thread, and on the GPU where that is offered and `timeGpu` is on. */
  mainMs: number;
  gpuMs: number | null;
  /** Bred bodies are being drawn from the cells of dressing.ts. */
  readyDressed: boolean;
  missingSprites: readonly string[];
}

export interface Stage {
  /** Resolves once the first frame is drawn, ground and all. With no way to draw it never does: see `onUnavailable`. */
  readonly firstFrame: Promise<void>;
  readonly camera: StageCamera;
  /** One live object, updated in place. */
  readonly stats: Readonly<StageStats>;
  /** The newest pick table, copied: for pointer events, not for every frame. */
  picks(): PickEntry[];
  /** Replaces the whole overlay from the next frame on; `{}` clears it. */
  setOverlay(overlay: Overlay): void;
  /** Outlines every pickable thing, for the debug overlay. */
  showHitCircles(on: boolean): void;
  setQuality(quality: Quality): void;
  setRenderScale(renderScale: RenderScale): void;
  /** Resolves once the new backend has drawn. */
  setBackend(backend: Backend | 'auto'): Promise<void>;
  setReducedMotion(on: boolean): void;
  /** Holds ambient time at these seconds, so that a paused game gives one exact picture; null lets it run. */
  holdTime(seconds: number | null): void;
  /** Timer queries cost a little, so they run only on request. */
  timeGpu(on: boolean): void;
  /** Resolves once the newest frame published has been drawn, on its own ground. */
  drawn(): Promise<void>;
  dispose(): void;
}
