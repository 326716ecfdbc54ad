import * as v from 'valibot';
import type { Point } from '../../../content/geometry.ts';
import type { Looks } from '../../../content/herd.ts';
import { HERO, HERO_POWERS, POWER_CHOICES, TRACKS } from '../../../content/hero.ts';
import { ticks } from '../../../content/time.ts';
import type { Hero, Moving, Track } from '../../sim/state/hero.ts';
import { looks } from './herd.ts';
import { atMost, between, entity, idsAmong, type Schema, shape, whole } from './parts.ts';

const coordinate = between(-100_000, 100_000);
const place = { x: coordinate, y: coordinate };
const point = v.nullable(shape<Point>(place));
const moving = { ...place, stepX: coordinate, stepY: coordinate };
const timer = whole(0, ticks(HERO.downSeconds));

/** One of each choice. */
const powers = v.pipe(
  idsAmong(HERO_POWERS),
  v.transform((ids) =>
    POWER_CHOICES.flatMap((choice) => ids.find((id) => choice.powers.some((power) => power === id)) ?? []),
  ),
);

export const HeroSchema: Schema<Hero | null> = v.nullable(
  shape<Hero>({
    ...moving,
    health: between(0, 1),
    downTicks: timer,
    readiness: between(0, 2),
    along: point,
    after: entity,
    to: point,
    orderTicks: timer,
    runTicks: timer,
    stillTicks: timer,
    looks: shape<Looks>(looks),
    stud: v.nullable(entity),
    powers,
    flopTicks: timer,
    whipTicks: timer,
    heading: point,
    conker: shape<Moving>(moving),
    tracks: atMost(TRACKS.most, shape<Track>({ ...place, lifeTicks: timer })),
    rope: whole(0, TRACKS.most),
  }),
);
