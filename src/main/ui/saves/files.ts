import { type Kind, MAX_INPUT_BYTES, refuse } from '../../../protocol/saves.ts';

/** Long enough for any browser to have begun the download. */
const LINK_LIFE_MS = 60_000;

export function download(kind: Kind, wave: number | null, text: string): void {
  const day = new Date().toLocaleDateString('sv');
  saveFile(`slime-rancher-${kind}-${day}${wave === null ? '' : `-wave-${wave}`}.txt`, text);
}

export function saveFile(name: string, text: string): void {
  saveBlob(name, new Blob([text, '\n'], { type: name.endsWith('.json') ? 'application/json' : 'text/plain' }));
}

export function saveBlob(name: string, blob: Blob): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(blob);
  link.click();
  setTimeout(URL.revokeObjectURL, LINK_LIFE_MS, link.href);
}

/** A file that is too large is not read at all. */
export async function textOf(file: File, kind: Kind): Promise<string> {
  if (file.size > MAX_INPUT_BYTES) throw new Error(refuse('tooLarge', kind).reason);
  return file.text();
}
