// How the arcade's bots fare: npx tsx scripts/arcade.ts [games]
import { BOTS } from '../src/arcade/testing/bots.ts';
import { CABINET_IDS, CABINET_PRIZES } from '../src/content/arcade.ts';

const games = Number(process.argv[2] ?? 30);
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];
const minutes = (seconds: number[]) => (seconds.length > 0 ? (median(seconds) / 60).toFixed(1) : '-');

console.table(
  CABINET_IDS.flatMap((cabinet) =>
    [false, true].map((thinks) => {
      const played = Array.from({ length: games }, (_, seed) =>
        BOTS[cabinet](seed, thinks, CABINET_PRIZES[cabinet][0]),
      );
      const prizes = played.flatMap(({ goalSeconds }) => goalSeconds ?? []);
      return {
        cabinet,
        bot: thinks ? 'thinking' : 'random',
        score: median(played.map(({ score }) => score)),
        stage: median(played.map(({ stage }) => stage)),
        minutes: minutes(played.map(({ seconds }) => seconds)),
        prizes: `${prizes.length}/${games}`,
        'minutes to the prize': minutes(prizes),
      };
    }),
  ),
);
