import { BOSS_KINDS, ENEMY } from '../../content/enemies.ts';
import { alongPath } from '../../content/geometry.ts';
import { genomeFrom } from '../../content/horde.ts';
import { SLIME } from '../../content/slimes.ts';
import type { Refusal } from '../../content/text.ts';
import type { SandboxOrder } from '../../protocol/sandbox.ts';
import { formUp } from '../sim/effects/formation.ts';
import { looksOf } from '../sim/effects/herd.ts';
import { addSlime, reinstate } from '../sim/effects/roster.ts';
import { spawnEnemy } from '../sim/effects/spawn.ts';
import { giveTrait } from '../sim/effects/traits.ts';
import { isStanding } from '../sim/formulas/squads.ts';
import { between } from '../sim/maths/random.ts';
import { clearTable } from '../sim/state/table.ts';
import type { World } from '../sim/state/world.ts';
import { spawnBoss } from '../sim/systems/bosses/fight.ts';
import { beginBout, endBout } from './bouts.ts';
import { stage } from './stage.ts';

type OrderOf<Type> = Extract<SandboxOrder, { type: Type }>;

/** A crowd stands in a column along its lane. In a heap at the mouth, it would spill onto the next. */
const COLUMN = { start: 20, gap: 5, aside: 10 };

/** The rules have room for one boss, who comes alone and plain. */
function spawnFoes(world: World, { kind, trait, lane: asked, count }: OrderOf<'spawnFoes'>): Refusal | null {
  const { run, field, enemies } = world;
  const boss = BOSS_KINDS.find((each) => each === kind);
  if (run.phase === 'warning' || (boss && run.boss) || enemies.count === enemies.id.length) return 'notNow';
  const chosen = asked !== null && asked < field.lanes.length ? asked : null;
  beginBout(world);
  if (boss) spawnBoss(world, boss, chosen ?? world.map.mainLane);
  for (let body = 0; !boss && body < count; body++) {
    const lane = chosen ?? enemies.count % field.lanes.length;
    const { x, y } = alongPath(field.lanes[lane].path, COLUMN.start + body * COLUMN.gap);
    const aside = () => between(run.combatStream, -COLUMN.aside, COLUMN.aside);
    const row = spawnEnemy(world, ENEMY[kind], x + aside(), y + aside(), lane);
    if (trait && row >= 0) giveTrait(world, row, trait);
  }
  return null;
}

function spawnSlimes(world: World, { kind, squad, count }: OrderOf<'spawnSlimes'>): Refusal | null {
  if (!isStanding(world, squad)) return 'noBanner';
  if (world.slimes.count === world.slimes.id.length) return 'penFull';
  for (let added = 0; added < count; added++)
    reinstate(world, addSlime(world, SLIME[kind]), { kind, squad: 0, banner: squad });
  formUp(world);
  return null;
}

/** At the best rank in the herd book, and at once, even in a fight. */
function setBreed({ profile: { herdBook }, run }: World, { squad, breed }: OrderOf<'setBreed'>): Refusal | null {
  if (breed && !herdBook[breed]) return 'locked';
  const looks = { genome: genomeFrom(herdBook, breed), coat: null };
  Object.assign(run.herd.leaders[squad], { chosen: looks, worn: looksOf(looks) });
  return null;
}

export function obey(world: World, order: SandboxOrder): Refusal | null {
  if (order.type === 'spawnFoes') return spawnFoes(world, order);
  if (order.type === 'spawnSlimes') return spawnSlimes(world, order);
  if (order.type === 'setBreed') return setBreed(world, order);
  if (order.type === 'setStage') stage(world, order.map, order.wave);
  else if (order.type === 'clearFoes') endBout(world);
  else {
    clearTable(world.slimes);
    world.run.fallen = [];
  }
  return null;
}
