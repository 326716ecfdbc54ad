import type { Texels } from '../../../gpu/renderer.ts';

/** Works in place. */
export function premultiplied({ width, height, data }: ImageData): Texels {
  for (let at = 0; at < data.length; at += 4) {
    const cover = data[at + 3] / 255;
    if (cover === 1) continue;
    for (let channel = at; channel < at + 3; channel++) data[channel] *= cover;
  }
  return { width, height, texels: new Uint8Array(data.buffer) };
}

/** The next mip level. */
export function halved(source: Texels): Texels {
  const [width, height, from, line] = [source.width >> 1, source.height >> 1, source.texels, source.width * 4];
  const texels = new Uint8Array(width * height * 4);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const corner = 2 * y * line + 8 * x;
      for (let one = corner; one < corner + 4; one++)
        texels[at++] = (from[one] + from[one + 4] + from[one + line] + from[one + line + 4] + 2) >> 2;
    }
  }
  return { width, height, texels };
}
