import type { PadButton } from '../keys/buttons.ts';

const keyNamed = (code: string): string =>
  code === 'Space' ? ' ' : code.replace(/^Key/, '').replace(/^.$/, (letter) => letter.toLowerCase());

/** Says whether something has taken the key. The browser itself does nothing with it. */
export function sendKey(target: EventTarget, type: 'keydown' | 'keyup', code: string, bubbles = true): boolean {
  return !target.dispatchEvent(new KeyboardEvent(type, { code, key: keyNamed(code), bubbles, cancelable: true }));
}

/** The keys that buttons hold down for a game with keys of its own. */
export function createHeldKeys() {
  const codes = new Map<PadButton, string>();
  return {
    press(button: PadButton, code: string, target: Element): void {
      codes.set(button, code);
      sendKey(target, 'keydown', code);
    },
    /** Lets up every key that none of these buttons holds. */
    keepOnly(held: ReadonlySet<PadButton>): void {
      for (const [button, code] of codes) {
        if (held.has(button)) continue;
        codes.delete(button);
        if (![...codes.values()].includes(code)) sendKey(document.body, 'keyup', code);
      }
    },
  };
}
