const AS_IS = { premultiplyAlpha: 'premultiply', colorSpaceConversion: 'none' } as const;

export const decoded = (file: Blob): Promise<ImageBitmap> => createImageBitmap(file, AS_IS);

/** By way of a canvas: WebKit gives WebGL the wrong alpha from a transferred bitmap, or from one made of another. */
export function redrawn(image: ImageBitmap, width = image.width, height = image.height): Promise<ImageBitmap> {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d', { willReadFrequently: true })?.drawImage(image, 0, 0, width, height);
  return createImageBitmap(canvas, AS_IS);
}

/** A copy that `retouch` has worked on. The original is closed. */
export function retouched(
  image: ImageBitmap,
  retouch: (context: OffscreenCanvasRenderingContext2D) => void,
): Promise<ImageBitmap> {
  const canvas = new OffscreenCanvas(image.width, image.height);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return Promise.resolve(image);
  context.drawImage(image, 0, 0);
  image.close();
  retouch(context);
  return createImageBitmap(canvas, AS_IS);
}

/** A square with this value in every channel: 0 is clear, and 255 is white. */
export const plainImage = (value: number, side = 1): Promise<ImageBitmap> =>
  createImageBitmap(new ImageData(new Uint8ClampedArray(4 * side * side).fill(value), side));
