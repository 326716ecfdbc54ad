// The outside of a save or a replay: SlimeSave1L<length>C<checksum><body>SlimeEnd. It is the same in every version.

import { deflateSync, Inflate } from 'fflate';
import { type Kind, MAX_INPUT_BYTES, type Refused, refuse } from '../../protocol/saves.ts';
import { scramble } from '../sim/maths/random.ts';
import { fromLetters, toLetters } from './letters.ts';
import { type Budget, budgetFor, OverLimit, spend } from './limits.ts';
import { joined, pack, unpack } from './packing.ts';
import { VOCABULARY } from './vocabulary.ts';

const NAMES = { save: 'Save', replay: 'Replay' };
const HEAD = /Slime(Save|Replay)(\d{1,6})L(\d{1,8})C([0-9a-f]{8})/g;
const TAIL = 'SlimeEnd';
/** Line breaks and spaces as JSON, RTF, HTML, mail and addresses spell them. */
const SPELLED_SPACE = /\\par\b|\\[nrt]|<\/?[a-z]{1,4} ?\/?>|&#?\w{2,6};|%0[AD]|%20|=0[AD]|=20/g;
/** Deflate gains at most about 1,000 to 1, so one sip cannot overshoot the limit by more than a megabyte. */
const SIP_BYTES = 1024;

/** Each step is reversible, so any one changed letter changes the result. */
function checksumOf(version: number, body: string): string {
  let sum = version;
  for (let at = 0; at < body.length; at++) sum = scramble(sum + body.charCodeAt(at));
  return (sum >>> 0).toString(16).padStart(8, '0');
}

export function sealBytes(kind: Kind, version: number, deflated: Uint8Array): string {
  const body = toLetters(deflated);
  return `Slime${NAMES[kind]}${version}L${body.length}C${checksumOf(version, body)}${body}${TAIL}`;
}

export const seal = (kind: Kind, version: number, data: unknown): string =>
  sealBytes(kind, version, deflateSync(pack(data), { dictionary: VOCABULARY }));

/** Throws as soon as the budget is spent. */
function inflateWithin(budget: Budget, deflated: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  const inflate = new Inflate({ dictionary: VOCABULARY }, (part) => {
    parts.push(part);
    spend(budget, 'bytes', part.length);
  });
  for (let at = 0; at < deflated.length; at += SIP_BYTES) {
    inflate.push(deflated.subarray(at, at + SIP_BYTES), at + SIP_BYTES >= deflated.length);
  }
  return joined(parts);
}

/** Only letters and digits matter, so wrapping, quoting, invisible characters and even UTF-16 fall away. */
function findBody(kind: Kind, pasted: string): { ok: true; version: number; body: string } | Refused {
  if (pasted.length > MAX_INPUT_BYTES) return refuse('tooLarge', kind);
  const text = pasted.replace(SPELLED_SPACE, '').replace(/[^0-9A-Za-z]/g, '');
  const heads = [...text.matchAll(HEAD)];
  const wanted = heads.filter(([, name]) => name === NAMES[kind]);
  if (wanted.length === 0) {
    if (heads.length > 0) return refuse('otherKind', kind);
    if (text.includes(`Slime${NAMES[kind]}`)) return refuse(text.includes(TAIL) ? 'altered' : 'cut', kind);
    if (text.includes(TAIL)) return refuse('headless', kind);
    return refuse(/[^\s\p{Cf}]/u.test(pasted) ? 'foreign' : 'empty', kind);
  }
  const [head, , version, length, checksum] = wanted[0];
  if (wanted.some(([other]) => other !== head)) return refuse('several', kind);
  const start = wanted[0].index + head.length;
  const body = text.slice(start, start + Number(length));
  if (checksumOf(Number(version), body) === checksum) return { ok: true, version: Number(version), body };
  return refuse(text.indexOf(TAIL, start) < start + Number(length) ? 'cut' : 'altered', kind);
}

/** Takes any text at all. The data that it gives has not been checked. */
export function unseal(
  kind: Kind,
  newestVersion: number,
  pasted: string,
  budget = budgetFor(kind),
): { ok: true; version: number; data: unknown } | Refused {
  const found = findBody(kind, pasted);
  if (!found.ok) return found;
  const { version, body } = found;
  if (version > newestVersion) return refuse('newer', kind);
  if (version === 0) return refuse('invalid', kind);
  try {
    return { ok: true, version, data: unpack(inflateWithin(budget, fromLetters(body)), budget) };
  } catch (error) {
    return refuse(error instanceof OverLimit ? 'bloated' : 'invalid', kind);
  }
}
