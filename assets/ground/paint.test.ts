import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { renderGround } from '../../scripts/art/postcards.ts';
import { fieldAt, PLAYED_MAPS } from '../../src/content/maps/catalogue/index.ts';
import { siteOn } from '../../src/content/maps/spec.ts';
import { TRENCH_PEN_LEVEL } from '../../src/content/ranch.ts';
import { hasRareGround, paintGroundWith } from './paint.ts';

const VIEW = { area: { left: -100, top: -100, width: 1000, height: 700 }, pixelsPerUnit: 0.2 };

test('a new ranch needs none of the rare painters', () => {
  expect(hasRareGround(fieldAt(siteOn('millbrook')), { biome: 0, penLevel: 0 })).toBe(false);
});

test('ground that is said to need none of them looks the same without', () => {
  const subjects = [0, 1, 2, 3]
    .map((biome) => ({ biome, penLevel: 0 }))
    .concat({ biome: 0, penLevel: TRENCH_PEN_LEVEL });
  const fields = PLAYED_MAPS.flatMap((map) => [0, 1, 2].map((stage) => fieldAt(siteOn(map, stage))));
  for (const field of fields) {
    for (const subject of subjects.filter((subject) => !hasRareGround(field, subject))) {
      const whole = renderGround(field, { ...subject, ...VIEW });
      const plain = createCanvas(whole.width, whole.height);
      paintGroundWith(null, plain.getContext('2d'), field, { ...subject, ...VIEW });
      expect(plain.data().equals(whole.data()), JSON.stringify([field.site, subject])).toBe(true);
    }
  }
});
