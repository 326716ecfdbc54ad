import { findOnPath, installWithApt } from '../setup/programs.ts';

/** Finds a program, first installing its Debian packages if it is missing. Each list is tried in turn. */
function ensure(names: readonly string[], ...packageLists: readonly (readonly string[])[]): string {
  for (const packages of packageLists) if (!findOnPath(names)) installWithApt(packages);
  const path = findOnPath(names);
  if (!path) throw new Error(`${names[0]} is not on PATH. On Debian: apt-get install ${packageLists[0]?.join(' ')}`);
  return path;
}

export const ensureFirefox = () => ensure(['firefox-esr', 'firefox'], ['firefox-esr']);

/** With Mesa, which gives Firefox its WebGL2 where there is no graphics card. */
export const ensureXvfb = () => ensure(['Xvfb'], ['xvfb', 'libegl1', 'libgl1-mesa-dri']);

/** JavaScriptCore, Safari's engine. Its package lost the version from its name in Debian 13. */
export const ensureJsc = () => ensure(['jsc'], ['libjavascriptcoregtk-4.0-bin'], ['libjavascriptcoregtk-bin']);
