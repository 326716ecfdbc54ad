/** Bytes that the page has asked the GPU for and not given back. */
export interface VideoMeter {
  /** The most since this was last asked. */
  takePeak(): number;
}

declare global {
  interface Window {
    videoMeter: VideoMeter;
  }
}

/** Runs in the page before its scripts, and counts at the graphics API, whatever the game says of itself. */
export function installVideoMeter(): void {
  const held = new Map<unknown, number>();
  const canvases = new Set<HTMLCanvasElement>();
  let peak = 0;

  function weigh(): void {
    let bytes = 0;
    for (const size of held.values()) bytes += size;
    // One picture is on screen while the next is drawn.
    for (const { width, height } of canvases) bytes += 2 * 4 * width * height;
    peak = Math.max(peak, bytes);
  }
  function after<Self, Args extends unknown[]>(
    prototype: Self & object,
    name: string,
    note: (self: Self, args: Args, result: unknown) => void,
  ): void {
    const apply = (call: () => unknown, self: Self, args: Args) => {
      const result = Reflect.apply(call, self, args);
      note(self, args, result);
      weigh();
      return result;
    };
    Reflect.set(prototype, name, new Proxy(Reflect.get(prototype, name) as () => unknown, { apply }));
  }
  const withMips = (bytes: number, levels: number) => (bytes * (1 - 0.25 ** levels)) / 0.75;

  after(HTMLCanvasElement.prototype, 'getContext', (canvas, [type]: [string], context) => {
    if (context && type !== '2d') canvases.add(canvas);
  });

  const gl = WebGL2RenderingContext.prototype;
  const texelBytes = new Map<number, number>([
    [gl.RGBA32UI, 16],
    [gl.RGBA16F, 8],
  ]);
  after(gl, 'texStorage2D', (self, [, levels, format, width, height]: number[]) => {
    const bytes = width * height * (texelBytes.get(format) ?? 4);
    held.set(self.getParameter(gl.TEXTURE_BINDING_2D), withMips(bytes, levels));
  });
  after(gl, 'bufferData', (_, [, data]: [number, ArrayBufferView]) => held.set({}, data.byteLength));
  after(gl, 'deleteTexture', (_, [texture]) => held.delete(texture));

  window.videoMeter = {
    takePeak() {
      weigh();
      const most = peak;
      peak = 0;
      return most;
    },
  };

  if (!('gpu' in navigator)) return;
  after(GPUDevice.prototype, 'createBuffer', (_, [{ size }]: [GPUBufferDescriptor], buffer) => held.set(buffer, size));
  after(GPUDevice.prototype, 'createTexture', (_, __, texture) => {
    const { width, height, format, mipLevelCount } = texture as GPUTexture;
    held.set(texture, withMips(width * height * (format === 'rgba16float' ? 8 : 4), mipLevelCount));
  });
  for (const { prototype } of [GPUBuffer, GPUTexture])
    after<object, []>(prototype, 'destroy', (self) => held.delete(self));
}
