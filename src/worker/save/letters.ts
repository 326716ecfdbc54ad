// Bytes as letters and digits only: chat programs and editors rewrite `_`, `*`, `--`, `+` and `/`.

const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
/** Each letter carries six bits, but for the two that stand in for base 64's missing ones, which carry five. */
const FIRST_SHORT = 60;
const SHORT_PREFIX = FIRST_SHORT >> 1;

/** The last letter is padded with zeros, fewer than would make a byte. */
export function toLetters(bytes: Uint8Array): string {
  const codes = new Uint8Array(Math.ceil((bytes.length * 8) / 5));
  let length = 0;
  for (let bit = 0; bit < bytes.length * 8; ) {
    const pair = (bytes[bit >> 3] << 8) | (bytes[(bit >> 3) + 1] ?? 0);
    const six = (pair >> (10 - (bit & 7))) & 63;
    const short = six >= FIRST_SHORT;
    codes[length++] = ALPHABET.charCodeAt(short ? FIRST_SHORT + (six >> 1) - SHORT_PREFIX : six);
    bit += short ? 5 : 6;
  }
  return new TextDecoder().decode(codes.subarray(0, length));
}

export function fromLetters(letters: string): Uint8Array {
  const bytes = new Uint8Array(letters.length);
  let [length, held, heldBits] = [0, 0, 0];
  for (const letter of letters) {
    const index = ALPHABET.indexOf(letter);
    const bits = index >= FIRST_SHORT ? 5 : 6;
    held = (held << bits) | (bits === 5 ? index - FIRST_SHORT + SHORT_PREFIX : index);
    heldBits += bits;
    if (heldBits < 8) continue;
    heldBits -= 8;
    bytes[length++] = held >> heldBits;
  }
  return bytes.subarray(0, length);
}
