import { BIOME_STEP, BIOMES } from '../../../content/biomes.ts';
import { asPercent } from '../../../content/blurbs.ts';
import { ENEMIES } from '../../../content/enemies.ts';
import { parOf, TEMPO } from '../../../content/prestige.ts';
import { PENS } from '../../../content/ranch.ts';
import { startAfter } from '../../../content/starts.ts';
import { UNLOCKS } from '../../../content/unlocks.ts';
import { ARRIVALS } from '../../../content/waves.ts';
import type { View } from '../../../protocol/view.ts';
import { enemyIcon } from '../../enemy-icon.ts';
import { counted } from '../format.ts';
import type { Entry } from '../kit/index.ts';

const listed = (names: string[]): string => new Intl.ListFormat('en-GB').format(names);

function dangerOf({ biome, prestige: { nextBiome, prestiges } }: View): Entry {
  const par = `The next prestige pays its genes in full from wave ${parOf(prestiges + 1)}.`;
  if (nextBiome === biome) {
    const further = BIOMES[biome + 1];
    const wait = further && ` The ${further.name} is ${counted(further.prestiges - prestiges - 1, 'prestige')} beyond.`;
    return { icon: 'ui-swords', title: 'As hard as this life', text: `${par}${wait ?? ''}` };
  }
  const growth = (1 + BIOME_STEP * nextBiome) / (1 + BIOME_STEP * biome) - 1;
  const more = asPercent(Math.round(growth * 100) / 100);
  const text = `Enemies have ${more} more HP than here; waves and kills pay ${more} more. ${par}`;
  return { icon: 'ui-swords', title: 'A harder world', text };
}

function startOf({ prestige }: View): Entry {
  const { slimes, tokens, penLevel, unlocks } = startAfter(prestige.prestiges + 1);
  const gifts = listed([counted(slimes, 'slime'), counted(tokens, 'token'), `the ${PENS[penLevel].name}`]);
  const open = listed(unlocks.map((id) => UNLOCKS[id].name.replace(/^The /, 'the ')));
  return { icon: 'ui-pen', title: 'A better start', text: `${gifts}, with ${open} open, before any gene.` };
}

/** What a prestige leads to, beside its genes. */
export function nextLifeOf(view: View): Entry[] {
  const { biome, prestige, statistics } = view;
  const foes = ARRIVALS.filter(({ world = 0 }) => world > biome && world <= prestige.nextBiome).map(
    ({ kind }): Entry => ({ icon: enemyIcon(kind), title: `New: ${ENEMIES[kind].name}`, text: ENEMIES[kind].blurb }),
  );
  const lives = statistics.lifetime.prestiges;
  const tempo = TEMPO.divisors[lives + 1];
  const extras = lives === 0 ? ' The Foreman buys for you, and Oaths trade hardship for genes.' : '';
  const pace: Entry = {
    icon: 'ui-rush',
    title: 'Less waiting',
    text: `Tempo cuts the waits of early waves to 1/${tempo}.${extras}`,
  };
  return [dangerOf(view), ...foes, startOf(view), ...(tempo ? [pace] : [])];
}
