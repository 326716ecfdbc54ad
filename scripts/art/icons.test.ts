import { expect, it } from 'vitest';
import { ICON_DRAWINGS } from '../../assets/icons/index.ts';
import { ICON_IDS } from '../../src/content/icons.ts';
import { renderIcon } from './icons.ts';

const PIXELS = 32;
const names = Object.entries(ICON_IDS).flatMap(([group, ids]) => ids.map((id) => `${group}-${id}`));
const pixelsOf = (name) =>
  renderIcon(ICON_DRAWINGS[name], PIXELS).getContext('2d').getImageData(0, 0, PIXELS, PIXELS).data;

it('has a drawing for every icon name, and no others', () => {
  expect(Object.keys(ICON_DRAWINGS).sort()).toEqual([...names].sort());
});

it('fills a good share of a small square with every icon', () => {
  const solidShare = (name) =>
    pixelsOf(name).filter((value, index) => index % 4 === 3 && value > 127).length / PIXELS ** 2;
  expect(names.filter((name) => solidShare(name) < 0.15)).toEqual([]);
});

it.each(Object.entries(ICON_IDS))('draws no two %s icons alike', (group, ids) => {
  const pictures = new Set(ids.map((id) => pixelsOf(`${group}-${id}`).join()));
  expect(pictures.size).toBe(ids.length);
});
