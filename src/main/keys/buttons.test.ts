import { expect, test } from 'vitest';
import { BUTTONS, chordOf, makeOf, PAD_ACTION_IDS, PAD_SCHEME, SHIFT, signsOf } from './buttons.ts';

const { boundKey, actionOf, rebound } = PAD_SCHEME;

test('every free button has one action alone and one in the second layer', () => {
  const free = BUTTONS.filter((button) => button !== SHIFT && button !== 'Menu');
  const bound = PAD_ACTION_IDS.flatMap((action) => boundKey({}, action) ?? []);
  expect(bound.sort()).toEqual(free.flatMap((button) => [chordOf(button, false), chordOf(button, true)]).sort());
});

test('an action that takes another’s button gives it its own, or none', () => {
  const swapped = rebound({}, 'callWave', 'X');
  expect([actionOf(swapped, 'X'), actionOf(swapped, 'View')]).toEqual(['callWave', 'scatter']);
  expect(boundKey(rebound({}, 'balance', 'X'), 'scatter')).toBeNull();
});

test('buttons are named as the pad prints them', () => {
  const ids = ['Xbox 360 Controller (XInput STANDARD GAMEPAD)', 'Wireless Controller (Vendor: 054c)', '057e-2009-Pro'];
  expect(ids.map((id) => signsOf('LT+A', makeOf(id)).join(' '))).toEqual(['LT A', 'L2 Cross', 'ZL B']);
});
