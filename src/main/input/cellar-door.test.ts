import { beforeEach, describe, expect, it } from 'vitest';
import { fieldAt } from '../../content/maps/catalogue/index.ts';
import { CELLAR_DOOR, cellarDoorOf } from '../../content/maps/cellar-door.ts';
import { siteOn } from '../../content/maps/spec.ts';
import { selection } from '../game.ts';
import { openScreens } from '../ui/screens.ts';
import { tapAtCursor } from './cursor.ts';
import { setTable } from './testing/table.ts';

const foot = cellarDoorOf(fieldAt(siteOn('millbrook')));
const door = { x: foot.x, y: foot.y - CELLAR_DOOR.height };

function tableWith(found, bodies = {}) {
  const table = setTable(bodies);
  table.view.cellar.found = found;
  return table;
}

describe('the cellar door', () => {
  beforeEach(() => {
    openScreens.value = [];
  });

  it.each([false, true])('opens to the keyboard’s cursor only once it has been found: %s', async (found) => {
    const { hand } = tableWith(found);
    hand.cursor = door;
    await tapAtCursor(hand, false);
    expect(openScreens.value).toEqual(found ? ['cellar'] : []);
  });

  it('comes before a near miss of a slime, but not before a slime that stands on it', async () => {
    const { stroke } = tableWith(true, { 1: ['breeder', door.x - 18, door.y] });
    await stroke([[door.x - 8, door.y]]);
    expect([selection.value, openScreens.value]).toEqual([[1], []]);
    selection.value = [];
    await stroke([[door.x, door.y]]);
    expect([selection.value, openScreens.value]).toEqual([[], ['cellar']]);
  });
});
