import { afterEach, beforeEach, expect, it, vi } from 'vitest';

let stored: Map<string, string>;

/** The module as a page that has just loaded has it. */
function newPage() {
  vi.resetModules();
  return import('./wins.ts');
}

function homeThat({ verdict = { ok: true }, saves = true } = {}) {
  return { claim: vi.fn(async () => verdict), save: async () => saves, isOpen: () => true };
}

async function claimsOf(wins, slot = 'slot1') {
  const home = homeThat();
  await wins.bringWinsHome(slot, home);
  return home.claim.mock.calls.flat();
}

beforeEach(() => {
  stored = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
    removeItem: (key) => stored.delete(key),
  });
});
afterEach(() => vi.unstubAllGlobals());

it('brings every win to its own ranch, once, though the page has closed', async () => {
  const before = await newPage();
  before.noteWin('slot1', 'potLuck');
  before.noteWin('slot1', 'noPen');
  const wins = await newPage();
  expect(await claimsOf(wins, 'slot2')).toEqual([]);
  expect(await claimsOf(wins)).toEqual(['potLuck', 'noPen']);
  expect(await claimsOf(wins)).toEqual([]);
});

it.each([
  ['the ranch could not be saved', { saves: false }, ['noPen']],
  ['the worker did not hear', { verdict: { ok: false, reason: 'notNow' } }, ['noPen']],
  ['the ranch has it already', { verdict: { ok: false, reason: 'maxed' } }, []],
  ['the slot holds a newer ranch', { verdict: { ok: false, reason: 'locked' } }, []],
])('when %s, what is still owed is right', async (_, home, owed) => {
  const wins = await newPage();
  wins.noteWin('slot1', 'noPen');
  await wins.bringWinsHome('slot1', homeThat(home));
  expect(await claimsOf(wins)).toEqual(owed);
});

it('keeps a win for the visit when storage is full', async () => {
  stored.set = () => stored;
  const wins = await newPage();
  wins.noteWin('slot1', 'noPen');
  expect(await claimsOf(wins)).toEqual(['noPen']);
});
