// Plain data as bytes: its JSON, a zero, and then its long lists of numbers in binary, which deflate to half the size.

const SHORTEST_LIST = 12;
const LONGEST_LIST = 0x10000;
const LIST = '#';
const PALETTE = '@';

/** Narrowest first. Positions are multiples of 1/32, so scaled up they fit in two bytes. */
const FORMS = [
  { Type: Uint8Array, scale: 1 },
  { Type: Int16Array, scale: 1 },
  { Type: Int16Array, scale: 32 },
  { Type: Int32Array, scale: 1 },
  { Type: Float32Array, scale: 1 },
  { Type: Float64Array, scale: 1 },
];

/** Swaps rows and columns. Every number's first byte, then every second byte, puts like beside like. */
function transposed(bytes: Uint8Array, width: number): Uint8Array<ArrayBuffer> {
  const height = bytes.length / width;
  const result = new Uint8Array(bytes.length);
  for (let at = 0; at < bytes.length; at++) result[(at % width) * height + Math.floor(at / width)] = bytes[at];
  return result;
}

function packList(list: number[]): { form: number; bytes: Uint8Array } {
  for (let form = 0; ; form++) {
    const { Type, scale } = FORMS[form];
    const typed = new Type(list.length);
    const fits = list.every((value, at) => {
      typed[at] = value * scale;
      return typed[at] === value * scale;
    });
    if (fits) return { form, bytes: transposed(new Uint8Array(typed.buffer), Type.BYTES_PER_ELEMENT) };
  }
}

export function joined(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** So that equal states give equal text, however each was built. */
function inKeyOrder(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Throws on a number that is not finite, which JSON would turn into null. */
export function pack(data: unknown): Uint8Array {
  const lists: Uint8Array[] = [];
  const json = JSON.stringify(data, (key, value) => {
    if (typeof value === 'number' && !Number.isFinite(value)) throw new RangeError(`${key} is ${value}.`);
    if (!Array.isArray(value)) return inKeyOrder(value);
    if (value.length < SHORTEST_LIST || !value.every(Number.isFinite)) return value;
    const { form, bytes } = packList(value);
    const palette = bytes.length > 2 * value.length ? [...new Set(value)] : value;
    // Ids and damage are wide, but few: it is shorter to list each once and point at it.
    if (palette.length <= value.length / 2) return { [PALETTE]: [palette, value.map((one) => palette.indexOf(one))] };
    lists.push(bytes);
    return { [LIST]: [form, value.length] };
  });
  return joined([new TextEncoder().encode(`${json}\0`), ...lists]);
}

/** Throws on bytes that `pack` could not have made. */
export function unpack(bytes: Uint8Array): unknown {
  let at = bytes.indexOf(0) + 1;
  return JSON.parse(new TextDecoder().decode(bytes.subarray(0, at - 1)), (_, value) => {
    if (value?.[PALETTE]) return value[PALETTE][1].map((index: number) => Number(value[PALETTE][0][index]));
    if (!value?.[LIST]) return value;
    const [form, length] = value[LIST];
    const { Type, scale } = FORMS[form];
    const end = at + length * Type.BYTES_PER_ELEMENT;
    if (!(length > 0 && length <= LONGEST_LIST && end <= bytes.length)) throw new RangeError('A list overruns.');
    const typed = new Type(transposed(bytes.subarray(at, end), length).buffer);
    at = end;
    return Array.from(typed, (number) => number / scale);
  });
}
