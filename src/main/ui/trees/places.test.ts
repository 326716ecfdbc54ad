import { describe, expect, test } from 'vitest';
import { GENES } from '../../../content/genes.ts';
import { SKILLS } from '../../../content/skills.ts';
import { GENE_PLACES, SKILL_PLACES, TREE_GRID } from './places.ts';

describe.each([
  ['skill', SKILL_PLACES, SKILLS],
  ['gene', GENE_PLACES, GENES],
])('the %s tree', (_, places, specs) => {
  const cells = Object.values(places);

  test('gives every node a cell of its own on the grid', () => {
    expect(new Set(cells.map(String)).size).toBe(Object.keys(specs).length);
    expect(cells.filter(([column, row]) => column >= TREE_GRID.columns || row >= TREE_GRID.rows)).toEqual([]);
  });

  test('never puts a node to the left of one that it needs', () => {
    const backwards = Object.keys(specs).filter((id) =>
      specs[id].requires.some((need) => places[need][0] > places[id][0]),
    );
    expect(backwards).toEqual([]);
  });
});
