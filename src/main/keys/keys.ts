import { ACTION_IDS, ACTIONS } from './actions.ts';
import { createScheme } from './scheme.ts';

export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey'>;

/** Modifiers, the keys that move focus or cancel, and those that the browser answers by itself. */
const RESERVED = /^(Shift|Control|Alt|AltGraph|Meta|CapsLock|NumLock|Dead|Process|Unidentified|Tab|Escape|F\d+)$/;

/**
 * Digits go by position, since AZERTY keeps symbols on its number row. Letters go by what is printed on the key,
 * and by position where that is not a Latin letter.
 */
function baseKey({ key, code }: KeyPress): string {
  if (/^Digit\d$/.test(code)) return code.slice(-1);
  if (key === ' ') return 'Space';
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  return /^Key[A-Z]$/.test(code) && /^[\p{L}\p{M}]$/u.test(key) ? code.slice(-1) : key;
}

/** A press as a binding names it, such as `Q` or `Shift+1`; null if it is not the game's to take. */
export function keyOf(press: KeyPress): string | null {
  // Autofill sends key events that name no key.
  if (!press.key || press.ctrlKey || press.altKey || press.metaKey || RESERVED.test(press.key)) return null;
  const base = baseKey(press);
  // Shift has already chosen which symbol this is.
  const isSymbol = base.length === 1 && !/[A-Z\d]/.test(base);
  return press.shiftKey && !isSymbol ? `Shift+${base}` : base;
}

export const { boundKey, actionOf, rebound } = createScheme(ACTION_IDS, (action) => ACTIONS[action].key);

const ARROWS: Record<string, string> = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };

export const keyName = (key: string): string => key.replace(/Arrow\w+/, (arrow) => ARROWS[arrow] ?? arrow);
