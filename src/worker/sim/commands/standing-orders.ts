import { ABILITY_IDS } from '../../../content/abilities.ts';
import { isBoss } from '../../../content/enemies.ts';
import { strainsOf } from '../../../content/genomes.ts';
import { apart, type Point } from '../../../content/geometry.ts';
import { BUGLER, MASON, type StandingOrder } from '../../../content/prizes.ts';
import { STRAIN_IDS } from '../../../content/strains.ts';
import { TOWERS } from '../../../content/towers.ts';
import { refresh } from '../effects/settle.ts';
import { enemiesAround } from '../formulas/ability-power.ts';
import { openNests, totalPotency } from '../formulas/herd.ts';
import { refusalOf, type Ware } from '../formulas/lots.ts';
import { choose, type Judge } from '../formulas/matchmaking.ts';
import { plotOf, rowsOfRole } from '../formulas/structures.ts';
import { isTurn } from '../formulas/time.ts';
import { structureWare, upgradeWare } from '../formulas/wares.ts';
import { rowOf } from '../state/table.ts';
import type { World } from '../state/world.ts';
import { cast } from './cast.ts';
import { keep } from './herd.ts';
import { build, upgrade } from './structures.ts';

const ROUND_TICKS = 15;

/** A strong stud for every strain, and a second behind it to pair with. */
const judgeHerd: Judge = (genomes) =>
  STRAIN_IDS.reduce((sum, strain) => {
    const bearers = genomes.filter((genome) => strainsOf(genome).includes(strain));
    const [first = 0, second = 0] = bearers.map((genome) => 1 + totalPotency(genome)).sort((a, b) => b - a);
    return sum + first + second / 8;
  }, 0);

/** She lets go no leader, parent or heir, and nobody with a coat or a hat. */
function nurse(world: World): void {
  const { herd, phase } = world.run;
  const nests = openNests(world);
  const nest = nests.findIndex(({ clutch }) => clutch?.babies.every(({ coat }) => !coat));
  const babies = nests[nest]?.clutch?.babies.map(({ genome }) => genome);
  if (phase === 'fight' || !babies) return;
  const needed = [...herd.heirs, ...herd.leaders.map(({ stud }) => stud), ...nests.flatMap(({ pair }) => pair)];
  const spare = herd.studs.filter(({ id, coat, hat }) => !coat && !hat && !needed.includes(id));
  const { pick, replace } = choose(world, babies, judgeHerd, spare);
  keep(world, { nest, baby: pick, replace });
  refresh(world);
}

/** Between fights: a tower on each pad that covers a banner, and then the cheapest level of anything near one. */
function layStone(world: World): void {
  const { run, field, structures } = world;
  if (run.phase === 'fight') return;
  const isNear = (at: Point, reach: number) => run.banners.some((banner) => banner && apart(banner, at) <= reach);
  const canSpare = (ware: Ware) => !refusalOf(world, ware) && ware.priceOf(0) <= run.purse.tokens * MASON.purseShare;
  const towers = rowsOfRole(world, 'tower');
  const kind = towers.length % 2 === 0 ? 'arrowTower' : 'cannonTower';
  for (const at of canSpare(structureWare(world, kind)) ? field.pads : []) {
    if (isNear(at, TOWERS[kind].range) && build(world, { kind, at }) === null) {
      refresh(world);
      return;
    }
  }
  const [row] = [...towers, ...rowsOfRole(world, 'outpost')]
    .filter((one) => isNear(plotOf(world, one), MASON.reach) && canSpare(upgradeWare(world, one)))
    .sort((a, b) => upgradeWare(world, a).priceOf(0) - upgradeWare(world, b).priceOf(0) || a - b);
  if (row === undefined) return;
  upgrade(world, { id: structures.id[row] });
  refresh(world);
}

function bugle(world: World): void {
  const { run, slimes, enemies } = world;
  for (const ability of enemies.count > 0 ? ABILITY_IDS : []) {
    const { charges, caster } = run.abilities[ability];
    if (charges === 0) continue;
    const row = rowOf(slimes, caster);
    const { x, y } = row < 0 ? world.field.house : { x: slimes.x[row], y: slimes.y[row] };
    const near = enemiesAround(world, x, y, BUGLER.reach);
    const worthIt = near.length >= BUGLER.crowd || near.some((enemy) => isBoss(enemies.kind[enemy]));
    // A cast may win a level of mastery.
    if (worthIt && cast(world, { ability }) === null) refresh(world);
  }
}

const CHORES: Record<StandingOrder, (world: World) => void> = { nursemaid: nurse, mason: layStone, bugler: bugle };

/** Twice a second, at the prices and under the rules that the player has. */
export function runStandingOrders(world: World): void {
  if (!isTurn(world, 0, ROUND_TICKS)) return;
  for (const order of world.profile.standingOrders) CHORES[order](world);
}
