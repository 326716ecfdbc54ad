import { cpus, loadavg, totalmem } from 'node:os';
import { inBrowser, inPage } from './rig.ts';

const SOFTWARE = /swiftshader|llvmpipe|lavapipe|software|basic render/i;

export interface Machine {
  processor: string;
  memoryGb: number;
  load: number;
  node: string;
  chromium: string;
  /** What draws WebGL2 and WebGPU, or null where the browser offers none. */
  renderer: string | null;
  adapter: string | null;
}

export const isGpu = (name: string | null): boolean => name !== null && !SOFTWARE.test(name);

async function graphics(): Promise<Pick<Machine, 'renderer' | 'adapter'>> {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2');
  const name = gl?.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL;
  const info = (await navigator.gpu?.requestAdapter())?.info;
  return {
    renderer: gl?.getParameter(name ?? gl.RENDERER) ?? null,
    adapter: info ? `${info.vendor} ${info.architecture} ${info.description}`.trim() : null,
  };
}

/** WebGPU is offered only to a secure page, so one of the rig's is opened. */
export function describeMachine(url: string): Promise<Machine> {
  return inBrowser({ webgpu: true }, (browser) =>
    inPage(browser, async (page) => {
      await page.goto(`${url}ticker.html`);
      return {
        processor: `${cpus().length} × ${cpus()[0].model.trim()}`,
        memoryGb: Math.round(totalmem() / 2 ** 30),
        load: loadavg()[0],
        node: process.version,
        chromium: browser.version(),
        ...(await page.evaluate(graphics)),
      };
    }),
  );
}
