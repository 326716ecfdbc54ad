import { mat2d, vec2 } from 'gl-matrix';

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

/** Maps the field to CSS pixels of a view. Change its inputs, then call `fitCamera`. */
export interface Camera {
  viewWidth: number;
  viewHeight: number;
  /** What is framed, in field units. */
  field: Rect;
  insets: Insets;
  /** 1 shows the whole field. */
  zoom: number;
  /** Pixels to a unit, which decide the zoom as the view or the field changes size. Null leaves the zoom as it is. */
  keptScale: number | null;
  /** The field point in the middle of the view, less its insets. */
  focus: Point;
  readonly fieldToView: mat2d;
  readonly viewToField: mat2d;
}

/** Zooming stops at three times the fitted size, or at this many pixels a unit if that is closer. */
const CLOSEST_SCALE = 2.5;
const ROUNDING = 1e-6;

// Plain arrays hold doubles, so taps land true on the largest field.
const identity = (): mat2d => [1, 0, 0, 1, 0, 0];
const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

export const createCamera = (): Camera => ({
  viewWidth: 800,
  viewHeight: 450,
  field: { x: 0, y: 0, width: 800, height: 450 },
  insets: { top: 0, right: 0, bottom: 0, left: 0 },
  zoom: 1,
  keptScale: null,
  focus: { x: 400, y: 225 },
  fieldToView: identity(),
  viewToField: identity(),
});

export const scaleOf = (camera: Camera): number => camera.fieldToView[0];

/** Keeps the zoom and focus within the field, and works out the matrices. */
export function fitCamera(camera: Camera): void {
  const { insets, focus, field, fieldToView } = camera;
  const width = Math.max(1, camera.viewWidth - insets.left - insets.right);
  const height = Math.max(1, camera.viewHeight - insets.top - insets.bottom);
  const fitted = Math.min(width / field.width, height / field.height);
  const zoom = camera.keptScale === null ? camera.zoom : camera.keptScale / fitted;
  camera.zoom = zoom < 1 + ROUNDING ? 1 : Math.min(zoom, Math.max(3, CLOSEST_SCALE / fitted));
  const scale = fitted * camera.zoom;
  const slackX = Math.max(0, field.width - width / scale) / 2;
  const slackY = Math.max(0, field.height - height / scale) / 2;
  const [middleX, middleY] = [field.x + field.width / 2, field.y + field.height / 2];
  focus.x = clamp(focus.x, middleX - slackX, middleX + slackX);
  focus.y = clamp(focus.y, middleY - slackY, middleY + slackY);

  mat2d.fromTranslation(fieldToView, [insets.left + width / 2, insets.top + height / 2]);
  mat2d.scale(fieldToView, fieldToView, [scale, scale]);
  mat2d.translate(fieldToView, fieldToView, [-focus.x, -focus.y]);
  mat2d.invert(camera.viewToField, fieldToView);
}

export function transform(matrix: mat2d, x: number, y: number): Point {
  const point = vec2.transformMat2d([0, 0], [x, y], matrix);
  return { x: point[0], y: point[1] };
}

export function panBy(camera: Camera, dx: number, dy: number): void {
  camera.focus.x -= dx / scaleOf(camera);
  camera.focus.y -= dy / scaleOf(camera);
  fitCamera(camera);
}

/** Zooms about a point of the view, which keeps showing the same spot as far as the field's edges allow. */
export function zoomBy(camera: Camera, factor: number, x: number, y: number): void {
  const spot = transform(camera.viewToField, x, y);
  camera.zoom *= factor;
  camera.keptScale = null;
  fitCamera(camera);
  const moved = transform(camera.fieldToView, spot.x, spot.y);
  panBy(camera, x - moved.x, y - moved.y);
}

/** Another camera on the same view. */
export function framing(camera: Camera, field: Rect, zoom: number): Camera {
  const other = {
    ...camera,
    field,
    zoom,
    keptScale: null,
    focus: { ...camera.focus },
    fieldToView: identity(),
    viewToField: identity(),
  };
  fitCamera(other);
  return other;
}

/** All that any zoom and pan can bring into view, in field units: what the view shows when the field is fitted. */
export function reachableArea(camera: Camera): Rect {
  const whole = framing(camera, camera.field, 1);
  const scale = scaleOf(whole);
  return { ...transform(whole.viewToField, 0, 0), width: whole.viewWidth / scale, height: whole.viewHeight / scale };
}

/** Writes field-to-clip space as a scale and an offset, with the field shifted by a shake. */
export function writeView(camera: Camera, shake: Point, into: Float32Array, at: number): void {
  const { fieldToView, viewWidth, viewHeight } = camera;
  const scale = fieldToView[0];
  into[at] = (2 * scale) / viewWidth;
  into[at + 1] = (-2 * scale) / viewHeight;
  into[at + 2] = (2 * (fieldToView[4] + shake.x * scale)) / viewWidth - 1;
  into[at + 3] = 1 - (2 * (fieldToView[5] + shake.y * scale)) / viewHeight;
}
