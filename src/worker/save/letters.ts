// Bytes as letters and digits only: chat programs and editors rewrite `_`, `*`, `--`, `+` and `/`.

const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = ALPHABET.length;
/** Five bytes fit in seven letters, and in a double. */
const GROUP_BYTES = 5;
const GROUP_LETTERS = 7;

/** The last group is padded with zeros. */
export function toLetters(bytes: Uint8Array): string {
  const groups = Math.ceil(bytes.length / GROUP_BYTES);
  const codes = new Uint8Array(groups * GROUP_LETTERS);
  for (let group = 0; group < groups; group++) {
    let value = 0;
    for (let at = 0; at < GROUP_BYTES; at++) value = value * 256 + (bytes[group * GROUP_BYTES + at] ?? 0);
    for (let at = GROUP_LETTERS - 1; at >= 0; at--, value = Math.floor(value / BASE)) {
      codes[group * GROUP_LETTERS + at] = ALPHABET.charCodeAt(value % BASE);
    }
  }
  return new TextDecoder().decode(codes);
}

export function fromLetters(letters: string): Uint8Array {
  const groups = Math.floor(letters.length / GROUP_LETTERS);
  const bytes = new Uint8Array(groups * GROUP_BYTES);
  for (let group = 0; group < groups; group++) {
    let value = 0;
    for (let at = 0; at < GROUP_LETTERS; at++) {
      value = value * BASE + ALPHABET.indexOf(letters[group * GROUP_LETTERS + at]);
    }
    for (let at = GROUP_BYTES - 1; at >= 0; at--, value = Math.floor(value / 256)) {
      bytes[group * GROUP_BYTES + at] = value % 256;
    }
  }
  return bytes;
}
