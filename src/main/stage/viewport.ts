import { type Camera, fitCamera, panBy, scaleOf, transform, zoomBy } from '../../gpu/camera.ts';
import type { StageCamera } from './types.ts';

/** Rounded up, so that the render scale is never less than it is said to be. */
export const canvasPixels = (cssPixels: number, renderScale: number): number =>
  Math.ceil(cssPixels * renderScale - 0.01);

/** Matches the camera to the host's size, and gives the host's place in the viewport. */
export function measureHost(host: HTMLElement, camera: Camera): DOMRect {
  const box = host.getBoundingClientRect();
  camera.viewWidth = Math.max(1, box.width);
  camera.viewHeight = Math.max(1, box.height);
  fitCamera(camera);
  return box;
}

/** The camera in viewport pixels. It measures the host on every use, so a tap lands true even mid-resize. */
export function cameraControls(host: HTMLElement, camera: Camera, onMoved: () => void): StageCamera {
  function toClient(x: number, y: number) {
    const { left, top } = measureHost(host, camera);
    const point = transform(camera.fieldToView, x, y);
    return { x: point.x + left, y: point.y + top };
  }
  return {
    toClient,
    toField(clientX, clientY) {
      const { left, top } = measureHost(host, camera);
      return transform(camera.viewToField, clientX - left, clientY - top);
    },
    fieldRect: () => ({
      ...toClient(camera.field.x, camera.field.y),
      width: camera.field.width * scaleOf(camera),
      height: camera.field.height * scaleOf(camera),
    }),
    scale: () => scaleOf(camera),
    zoom: () => camera.zoom,
    zoomBy(factor, clientX, clientY) {
      const { left, top } = measureHost(host, camera);
      zoomBy(camera, factor, clientX - left, clientY - top);
      onMoved();
    },
    panBy: (dx, dy) => panBy(camera, dx, dy),
    seen() {
      measureHost(host, camera);
      const from = transform(camera.viewToField, 0, 0);
      const to = transform(camera.viewToField, camera.viewWidth, camera.viewHeight);
      return { left: from.x, top: from.y, right: to.x, bottom: to.y };
    },
    lookAt({ x, y }, scale) {
      const rescaled = Math.abs(scale - scaleOf(camera)) > 1e-9;
      camera.focus = { x, y };
      if (rescaled || camera.zoom > 1) camera.keptScale = rescaled ? scale : (camera.keptScale ?? scale);
      measureHost(host, camera);
      if (rescaled) onMoved();
    },
    reset() {
      camera.zoom = 1;
      camera.keptScale = null;
      fitCamera(camera);
      onMoved();
    },
    setInsets(insets) {
      camera.insets = { ...insets };
      fitCamera(camera);
      onMoved();
    },
  };
}
