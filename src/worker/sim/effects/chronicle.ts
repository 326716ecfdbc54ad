import { ENEMY_KINDS } from '../../../content/enemies.ts';
import { PRESTIGE } from '../../../content/prestige.ts';
import { HOUSE } from '../../../content/ranch.ts';
import { PEDLAR } from '../../../content/relics.ts';
import { SLIME_KINDS } from '../../../content/slimes.ts';
import { TICKS_PER_SECOND } from '../../../content/time.ts';
import { CHRONICLE_WAVES } from '../../../protocol/journal.ts';
import { traitsOf } from '../formulas/traits.ts';
import type { World } from '../state/world.ts';
import { notify } from './events.ts';
import { count, record } from './statistics.ts';

/** Two figures are all that a graph can show, and they keep the save small. */
function roughly(value: number): number {
  let unit = 1;
  while (value >= unit * 100) unit *= 10;
  return Math.round(value / unit) * unit;
}

/** The checkpoint holds the totals from when this wave's break began. */
function writeEntry({ run, checkpoint, figures, tick }: World): void {
  if (!checkpoint) return;
  const before = checkpoint.run;
  const damage = run.damageDealt.map((total, source) => total - before.damageDealt[source]);
  const otherDamage = damage.slice(SLIME_KINDS.length).reduce((sum, dealt) => sum + dealt, 0);
  run.chronicle.push({
    wave: run.wave,
    atSeconds: Math.round((tick - run.startedAtTick) / TICKS_PER_SECOND),
    tokens: roughly(run.statistics.tokensEarned - before.statistics.tokensEarned),
    essence: roughly(run.statistics.essenceGathered - before.statistics.essenceGathered),
    army: figures.map((kind) => kind.count),
    damage: [...damage.slice(0, SLIME_KINDS.length), otherDamage].map(roughly),
  });
  if (run.chronicle.length > CHRONICLE_WAVES) run.chronicle.shift();
}

/** Called when a wave has been paid for, before it counts as the run's best. */
export function chronicleWave(world: World): void {
  const { run, stats } = world;
  writeEntry(world);
  if (run.tally.heartsLost === 0) count(world, 'flawlessWaves');
  else if (run.hearts === 1) count(world, 'closeShaves');
  if (run.wave >= PRESTIGE.wave) record(world, 'oathsKept', run.oaths.length);
  const isNew = run.wave > run.statistics.bestWave;
  if (isNew && run.wave % PEDLAR.everyWaves === 0 && stats.pedlarCalls > 0) notify(world, { type: 'pedlar' });
}

/** Keeps a houseful of culprits, for the journal to name after a defeat. */
export function chronicleRaid(world: World, row: number): void {
  const { run, enemies, plan } = world;
  const kind = ENEMY_KINDS[enemies.kind[row]];
  // A burrower has used up its trait by the time that it gets here.
  const dug = plan.spawns.some(
    (one) => one.trait === 'burrowing' && one.kind === kind && one.lane === enemies.lane[row],
  );
  const [trait = dug ? 'burrowing' : null] = traitsOf(world, row);
  if (run.raiders.push(kind) > HOUSE.hearts) run.raiders.shift();
  if (run.raiderTraits.push(trait) > HOUSE.hearts) run.raiderTraits.shift();
}
