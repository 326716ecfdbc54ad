import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { HERD_PICK_IDS } from '../../content/entities.ts';
import { selection, tool } from '../game.ts';
import { PADDOCK, visit } from '../ui/pen-visit.ts';
import { LONG_PRESS_MS } from './gestures.ts';
import { dropSpentTool, pruneSelection } from './orders.ts';
import { setTable } from './testing/table.ts';

const RANCH = {
  1: ['flag', 600, 200],
  11: ['rancher', 200, 250],
  12: ['rancher', 260, 250],
  13: ['warrior', 320, 250],
  21: ['spider', 400, 100],
  31: ['baby', 300, 380],
  32: ['essence', 500, 380],
  41: ['toy', 700, 350],
};

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

// biome-ignore format: a stroke reads best on one line
describe.each([{ finger: false }, { finger: true }])('with finger: $finger', (pointer) => {
  test('a tap marks a boss through a banner or a slime, and a drag still takes them', async () => {
    const { stroke, sent, view, picks } = setTable({ ...RANCH, 22: ['shadowKing', 600, 200], 23: ['decoy', 200, 250] }, pointer);
    Object.assign(view, { boss: { kind: 'shadowKing' } });
    await stroke([[600, 200]]);
    await stroke([[200, 250]]);
    await stroke([[600, 200], [560, 200], [500, 200]]);
    await stroke([[200, 250], [220, 220], [150, 180]]);
    expect(sent).toMatchObject([{ type: 'mark', id: 22 }, { type: 'mark', id: 23 }, { type: 'flag' }, { type: 'move', ids: [11] }]);

    view.abilities.shove.caster = 11;
    await stroke([[200, 250]]);
    expect(sent.at(-1)).toEqual({ type: 'cast', ability: 'shove' });
    view.abilities.shove.caster = 0;
    picks.find(({ id }) => id === 23).x += 13;
    vi.advanceTimersByTime(1000);
    await stroke([[200, 250]]);
    expect(selection.value).toEqual([11]);
  });

  test('dragging a slime sends it where it is dropped', async () => {
    const { stroke, sent } = setTable(RANCH, pointer);
    await stroke([[200, 250], [220, 220], [150, 180]]);
    expect(sent).toEqual([{ type: 'move', ids: [11], to: { x: 150, y: 180 } }]);
  });

  test('a tap on a slime and a tap on the ground do the same, and empty the hand', async () => {
    const { stroke, sent } = setTable(RANCH, pointer);
    await stroke([[200, 250], [202, 251]]);
    expect(selection.value).toEqual([11]);
    await stroke([[150, 180]]);
    expect(sent).toEqual([{ type: 'move', ids: [11], to: { x: 150, y: 180 } }]);
    expect(selection.value).toEqual([]);
  });

  test.each([
    ['wildSlime', null, { at: 'gate' }],
    ['nest', [], { at: 'eggs', nest: 0 }],
    ['nest', null, PADDOCK],
  ])('with a slime selected, a tap on a %s with the clutch %j opens the pen only if something waits', async (kind, clutch, shown) => {
    const { stroke, sent, view } = setTable({ ...RANCH, [HERD_PICK_IDS[kind]]: [kind, 150, 180] }, pointer);
    view.herd.nests = [{ clutch }];
    visit.value = PADDOCK;
    selection.value = [11];
    await stroke([[150, 180]]);
    expect(visit.value).toEqual(shown);
    expect(sent.map(({ type }) => type)).toEqual(shown === PADDOCK ? ['move'] : []);
  });

  test('a refused move keeps the selection for another try', async () => {
    const { stroke, worker } = setTable(RANCH, pointer);
    selection.value = [11];
    worker.verdict = { ok: false, reason: 'badGround' };
    await stroke([[100, 50]]);
    expect(selection.value).toEqual([11]);
  });

  test('a box selects only slimes, and dragging one moves them all', async () => {
    const { stroke, sent } = setTable(RANCH, pointer);
    await stroke([[285, 440], [100, 50]]);
    await stroke([[260, 250], [500, 200]]);
    expect(sent).toEqual([{ type: 'move', ids: [11, 12], to: { x: 500, y: 200 } }]);
  });

  test('a double tap selects a kind, and two slow taps select nothing', async () => {
    const { stroke } = setTable(RANCH, pointer);
    await stroke([[200, 250]]);
    vi.advanceTimersByTime(1000);
    await stroke([[200, 250]]);
    expect(selection.value).toEqual([]);
    vi.advanceTimersByTime(1000);
    await stroke([[200, 250]]);
    await stroke([[200, 250]]);
    expect(selection.value).toEqual([11, 12]);
  });

  test('a tap marks the enemy that was pressed, though it walks on, and keeps the selection', () => {
    const { gestures, at, picks, sent } = setTable(RANCH, pointer);
    selection.value = [11];
    gestures.down(at([400, 100]));
    for (const pick of picks) pick.y += 60;
    gestures.up(at([400, 100]));
    expect(sent).toEqual([{ type: 'mark', id: 21 }]);
    expect(selection.value).toEqual([11]);
  });

  test('a sweep collects each pickup on its way once, even between two events', async () => {
    const { stroke, sent } = setTable(RANCH, pointer);
    await stroke([[300, 380], [640, 380], [300, 380]]);
    expect(sent.flatMap(({ ids }) => ids)).toEqual([31, 32]);
  });

  test('the flag and structures are dragged too', async () => {
    const { stroke, sent } = setTable(RANCH, pointer);
    await stroke([[600, 200], [500, 180]]);
    await stroke([[700, 350], [650, 300]]);
    expect(sent).toEqual([{ type: 'flag', to: { x: 500, y: 180 }, squad: 0 }, { type: 'relocate', id: 41, to: { x: 650, y: 300 } }]);
  });

  test('a card carried onto the field buys there, and one let go over a panel buys nothing', () => {
    const { gestures, at, sent } = setTable(RANCH, pointer);
    for (const onField of [false, true]) {
      gestures.carry({ type: 'recruit', kind: 'warrior' }, at([100, 500], { onField: false }));
      gestures.up(at([100, 300], { onField }));
    }
    expect(sent).toEqual([{ type: 'buy', kind: 'warrior', count: 1, at: { x: 100, y: 300 } }]);
  });
});

describe('where targets overlap', () => {
  test.each([
    [['spider', 'rancher', 'baby'], [{ type: 'collect', ids: [3] }], []],
    [['spider', 'rancher', 'toy'], [], [2]],
    [['toy', 'spider', 'barrier'], [{ type: 'mark', id: 2 }], []],
  ])('of %j the right one wins', async ([first, second, third], commands, selected) => {
    const { stroke, sent } = setTable({ 1: [first, 300, 300], 2: [second, 305, 300], 3: [third, 310, 300] });
    await stroke([[300, 300]]);
    expect([sent, selection.value]).toEqual([commands, selected]);
  });

  test('the flag, which is drawn over the army, is dragged out of the midst of it', async () => {
    const { stroke, sent } = setTable({ 1: ['flag', 305, 300], 2: ['rancher', 300, 300], 3: ['elite', 298, 302] });
    // biome-ignore format: a stroke reads best on one line
    await stroke([[300, 300], [500, 200]]);
    expect(sent).toEqual([{ type: 'flag', to: { x: 500, y: 200 }, squad: 0 }]);
  });

  test('a double tap with food feeds one slime, and not its neighbour as well', async () => {
    const { stroke, sent } = setTable({ 1: ['rancher', 300, 300], 2: ['rancher', 310, 300] });
    tool.value = { type: 'feed', to: 'veteran' };
    await stroke([[300, 300]]);
    await stroke([[300, 300]]);
    expect(sent).toEqual([{ type: 'evolve', to: 'veteran', count: 1, ids: [1] }]);
  });

  test('on a phone a finger catches a near miss that a mouse does not, but a square hit beats it', async () => {
    const bodies = { 1: ['baby', 300, 300], 2: ['rancher', 300, 260] };
    const catches = async (finger, place) => {
      const { stroke, sent } = setTable(bodies, { finger, scale: 0.5 });
      await stroke([place]);
      return sent.length;
    };
    expect(await catches(true, [350, 300])).toBe(1);
    expect(await catches(false, [350, 300])).toBe(0);
    expect(await catches(true, [300, 262])).toBe(0);
  });

  test('with slimes selected, a tap just beside another slime means the ground', async () => {
    const { stroke, sent } = setTable(RANCH, { finger: true });
    selection.value = [11];
    await stroke([[320, 228]]);
    expect(sent).toMatchObject([{ type: 'move', ids: [11] }]);
  });
});

describe('the selection', () => {
  test('Shift adds a slime, and takes out one that is in', async () => {
    const { stroke } = setTable(RANCH);
    selection.value = [11, 12];
    await stroke([[320, 250]], { shift: true });
    await stroke([[200, 250]], { shift: true });
    expect(selection.value).toEqual([12, 13]);
  });

  test('a right click lets go of the tool first, then the selection', async () => {
    const { stroke, sent } = setTable(RANCH);
    selection.value = [11];
    tool.value = { type: 'flag', squad: 0 };
    await stroke([[100, 200]], { secondary: true });
    expect([tool.value, selection.value]).toEqual([null, [11]]);
    await stroke([[100, 200]], { secondary: true });
    expect([sent, selection.value]).toEqual([[], []]);
  });

  test('the fallen leave it', () => {
    const { hand } = setTable(RANCH);
    selection.value = [11, 99, 13];
    pruneSelection(hand);
    expect(selection.value).toEqual([11, 13]);
  });

  test('a charged slime casts when tapped, and is selected if it cannot', async () => {
    const { stroke, sent, view, worker } = setTable(RANCH);
    view.abilities.charge.caster = 13;
    await stroke([[320, 250]]);
    expect([sent, selection.value]).toEqual([[{ type: 'cast', ability: 'charge' }], []]);
    vi.advanceTimersByTime(1000);
    worker.verdict = { ok: false, reason: 'noTarget' };
    await stroke([[320, 250]]);
    expect(selection.value).toEqual([13]);
  });
});

describe('a tool', () => {
  test('food goes to the slime that can eat it, and stays in hand while more can be fed', async () => {
    const { stroke, sent, hand, view } = setTable({ 1: ['breeder', 300, 300], 2: ['rancher', 310, 300] });
    tool.value = { type: 'feed', to: 'veteran' };
    await stroke([[300, 300]]);
    expect(sent).toEqual([{ type: 'evolve', to: 'veteran', count: 1, ids: [2] }]);
    const later = structuredClone(view);
    dropSpentTool(hand, view, later);
    expect(tool.value).not.toBeNull();
    later.offers.evolutions.veteran.refusal = 'essence';
    dropSpentTool(hand, view, later);
    expect(tool.value).toBeNull();
  });

  test('a structure is built once, or again and again with Shift', async () => {
    const { stroke, sent } = setTable(RANCH);
    tool.value = { type: 'build', kind: 'barrier' };
    await stroke([[200, 250]], { shift: true });
    await stroke([[100, 200]]);
    await stroke([[120, 200]]);
    expect(sent.map(({ at }) => at.x)).toEqual([200, 100]);
  });
});

describe('fingers', () => {
  test('a long press asks about a slime and does not select it', () => {
    const { gestures, at, hand } = setTable(RANCH, { finger: true });
    gestures.down(at([200, 250]));
    vi.advanceTimersByTime(LONG_PRESS_MS);
    gestures.up(at([200, 250]));
    expect([hand.pinned, selection.value]).toEqual([11, []]);
  });

  test('a quick tap that a busy page hears of late is still a tap', () => {
    const { gestures, at, hand } = setTable(RANCH, { finger: true });
    const quick = at([200, 250]);
    gestures.down(quick);
    vi.advanceTimersByTime(LONG_PRESS_MS);
    gestures.up({ ...quick, timeMs: quick.timeMs + 80 });
    expect([hand.pinned, selection.value]).toEqual([0, [11]]);
  });

  test.each([
    [80, 'pans'],
    [LONG_PRESS_MS, 'draws a box'],
  ])('a drag begun %i ms after the press %s, however late the page hears of it', (delayMs, does) => {
    const { gestures, at, hand, camera } = setTable(RANCH, { finger: true });
    camera.zoomBy(2, 100, 380);
    const pressed = at([100, 380]);
    gestures.down(pressed);
    vi.advanceTimersByTime(LONG_PRESS_MS);
    gestures.move({ ...pressed, x: pressed.x + 40, timeMs: pressed.timeMs + delayMs });
    expect(hand.boxFrom ? 'draws a box' : 'pans').toBe(does);
  });

  test('a pinch zooms about the fingers and orders nothing', () => {
    const { gestures, at, camera, sent } = setTable(RANCH, { finger: true });
    gestures.down(at([300, 380]));
    gestures.down(at([300, 280], { id: 2 }));
    gestures.move(at([300, 180], { id: 2 }));
    expect(camera.zoom()).toBeCloseTo(2);
    expect(camera.toField(300, 380).y).toBeCloseTo(380);
    gestures.up(at([300, 180], { id: 2 }));
    gestures.up(at([300, 380]));
    expect(sent).toEqual([]);
  });

  test('while zoomed, one finger on the ground pans, unless it waits first to draw a box', () => {
    const { gestures, at, camera } = setTable(RANCH, { finger: true });
    camera.zoomBy(2, 260, 250);
    const drag = (waitMs) => {
      gestures.down(at([20, 150]));
      vi.advanceTimersByTime(waitMs);
      gestures.up(at([200, 330]));
    };
    drag(LONG_PRESS_MS);
    expect([selection.value, camera.toClient(260, 250).x]).toEqual([[11], expect.closeTo(260)]);
    drag(0);
    expect(camera.toClient(260, 250).x).toBeCloseTo(440);
  });

  test('a cancelled touch does nothing, wherever it began and whatever was in hand', () => {
    const place = fc.oneof(
      fc.constantFrom(...Object.values(RANCH).map(([, x, y]) => [x, y])),
      fc.tuple(fc.nat(800), fc.nat(450)),
    );
    const held = fc.constantFrom(null, { type: 'flag', squad: 0 }, { type: 'feed', to: 'veteran' });
    const cancelled = fc.property(place, place, held, fc.nat(1000), (from, to, chosen, waitMs) => {
      const { gestures, at, hand, sent } = setTable(RANCH, { finger: true });
      selection.value = [12];
      tool.value = chosen;
      gestures.down(at(from));
      vi.advanceTimersByTime(waitMs);
      expect(sent).toEqual([]);
      gestures.move(at(to));
      gestures.cancel();
      gestures.up(at(to));
      // What a sweep has already passed over is collected as it goes.
      expect(sent.filter(({ type }) => type !== 'collect')).toEqual([]);
      expect([selection.value, tool.value]).toEqual([[12], chosen]);
      expect(hand).toMatchObject({ dragged: null, boxFrom: null, pinned: 0, pointer: null });
    });
    fc.assert(cancelled, { seed: 1 });
  });
});
