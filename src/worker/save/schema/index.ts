import * as v from 'valibot';
import { BOSSES } from '../../../content/bosses.ts';
import { idsOf } from '../../../content/catalogue.ts';
import { CAPS, capOf } from '../../../content/economy.ts';
import { type BossKind, ENEMY_KINDS, isBoss } from '../../../content/enemies.ts';
import { PATHS } from '../../../content/genes.ts';
import { fieldAt } from '../../../content/maps/catalogue/index.ts';
import { planWave } from '../../sim/formulas/wave-plan.ts';
import type { BodiesSnapshot, Checkpoint } from '../../sim/state/checkpoint.ts';
import type { Run } from '../../sim/state/run.ts';
import type { Snapshot } from '../../sim/state/snapshot.ts';
import { MAX_ROWS } from '../../sim/state/table.ts';
import { BodiesSchema } from './bodies.ts';
import { idsAmong, type Schema, shape, whole } from './parts.ts';
import { GeneSlotsSchema, ProfileSchema } from './profile.ts';
import { RunSchema } from './run.ts';

/** What each part allows by itself, but which would crash a boss fight or leave a wave without an end. */
function reconcile<Field extends { run: Run; bodies: BodiesSnapshot }>(field: Field): Field {
  const { run, bodies } = field;
  const lanes = bodies.enemies.columns.lane;
  if (lanes) bodies.enemies.columns.lane = lanes.map((lane) => Math.min(lane, fieldAt(run.site).lanes.length - 1));
  run.spawned = Math.min(run.spawned, planWave(run.seed, run.wave, run.biome, fieldAt(run.site)).spawns.length);
  if (run.boss) {
    const kind = bodies.enemies.columns.kind?.[run.boss.id % MAX_ROWS] ?? 0;
    if (!isBoss(kind)) run.boss = null;
    else run.boss.phase = Math.min(run.boss.phase, BOSSES[ENEMY_KINDS[kind] as BossKind].phases.length - 1);
  }
  return field;
}

function limitPurses(snapshot: Snapshot): Snapshot {
  const { profile, run, checkpoint } = snapshot;
  for (const { purse } of checkpoint ? [run, checkpoint.run] : [run]) {
    for (const currency of idsOf(CAPS)) purse[currency] = Math.min(purse[currency], capOf(currency, profile.cores));
  }
  return snapshot;
}

const CheckpointSchema = shape<Checkpoint>({
  run: RunSchema,
  bodies: BodiesSchema,
  slots: GeneSlotsSchema,
  paths: idsAmong(PATHS),
});

export const SnapshotSchema: Schema<Snapshot> = v.pipe(
  shape<Snapshot>({
    tick: whole(0, 1e12),
    profile: ProfileSchema,
    run: RunSchema,
    bodies: BodiesSchema,
    checkpoint: v.nullable(v.pipe(CheckpointSchema, v.transform(reconcile))),
  }),
  v.transform(reconcile),
  v.transform(limitPurses),
);
