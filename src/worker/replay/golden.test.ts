import { expect, test } from 'vitest';
import { ENEMIES } from '../../content/enemies.ts';
import { RULES_VERSION } from '../../protocol/replays.ts';
import { FROZEN_SAVES, fixture, gainedSince } from '../save/testing/released.ts';
import { GOLDEN_GAMES } from './testing/golden-games.ts';
import { verified } from './testing/plays.ts';
import { withFigure } from './testing/tuning.ts';

const RENEW = 'If this change is meant, run `npm run golden`';

test.each(Object.keys(GOLDEN_GAMES))('the rules still play the golden replay %s as it was recorded', async (name) => {
  expect(await verified(fixture(`golden/${name}.txt`)), RENEW).toMatchObject({
    ok: true,
    whole: true,
    rules: RULES_VERSION,
  });
});

test('one more HP on a spider fails a golden replay', async () => {
  const result = await withFigure(ENEMIES.spider, 'hp', ENEMIES.spider.hp + 1, () =>
    verified(fixture('golden/new-ranch.txt')),
  );
  expect(result).toMatchObject({ ok: false });
});

test.each(FROZEN_SAVES)('%s gains only what is expected on its way to today', (path) => {
  expect(gainedSince(path), RENEW).toEqual(JSON.parse(fixture('golden/migrated.json'))[path] ?? {});
});
