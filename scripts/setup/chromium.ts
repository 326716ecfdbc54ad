import { chromium } from '@playwright/test';
import { canUseApt, findOnPath, installWithApt, isProgram, runInstaller } from './programs.ts';

export const PLAYWRIGHT = 'node_modules/@playwright/test/cli.js';

const VARIABLES = ['CHROMIUM_PATH', 'CHROME_PATH', 'CHROME_BIN'];
const NAMES = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome', 'chrome'];
const INSTALL_LIMIT_MS = 300_000;

const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

/** WebGPU with no graphics card. Without the Vulkan flags an adapter is granted and its device is lost at once. */
const SOFTWARE_WEBGPU_FLAGS = [
  '--enable-unsafe-webgpu',
  '--enable-unsafe-swiftshader',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-angle=swiftshader',
  '--use-webgpu-adapter=swiftshader',
];

/** Chromium keeps Linux's drivers, and a browser with no window, off the GPU unless it is told otherwise. */
const HARDWARE_FLAGS = ['--enable-gpu', '--ignore-gpu-blocklist', '--enable-unsafe-webgpu'];
const LINUX_HARDWARE_FLAGS = ['--enable-features=Vulkan', '--use-angle=vulkan'];

export function findChromium(env = process.env): string | undefined {
  for (const variable of VARIABLES) {
    const path = env[variable];
    if (!path) continue;
    if (!isProgram(path)) throw new Error(`${variable} is set to ${path}, which is not a program.`);
    return path;
  }
  return findOnPath(NAMES, env.PATH) ?? [chromium.executablePath()].find(isProgram);
}

export function ensureChromium(): string {
  if (!findChromium()) {
    console.error('No Chromium found. Installing one…');
    const playwright = (...args: string[]) => runInstaller(process.execPath, [PLAYWRIGHT, ...args], INSTALL_LIMIT_MS);
    if (!playwright('install', '--no-shell', 'chromium')) installWithApt(['chromium']);
    // The download is the browser alone, and a bare container lacks its libraries.
    else if (canUseApt()) playwright('install-deps', 'chromium');
  }
  const path = findChromium();
  if (!path) throw new Error('Could not install Chromium. Install it or Chrome, and set CHROMIUM_PATH to the program.');
  return path;
}

/** Options for Playwright's `launch`. The WebGPU flags slow WebGL2 down, so they are given only when asked for. */
export function chromiumOptions({ webgpu = false } = {}): { executablePath: string; args: string[] } {
  return { executablePath: ensureChromium(), args: [...QUIET_FLAGS, ...(webgpu ? SOFTWARE_WEBGPU_FLAGS : [])] };
}

/** Options for drawing on the machine's own GPU, in a window wherever there is a screen to put one on. */
export function hardwareOptions({
  platform,
  env,
} = process): ReturnType<typeof chromiumOptions> & { headless: boolean } {
  const linux = platform === 'linux';
  return {
    executablePath: ensureChromium(),
    args: [...QUIET_FLAGS, ...HARDWARE_FLAGS, ...(linux ? LINUX_HARDWARE_FLAGS : [])],
    headless: linux && !env.DISPLAY && !env.WAYLAND_DISPLAY,
  };
}
