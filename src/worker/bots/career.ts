// Many hours of a player who wants to see everything: each map, each medal, each keystone, and the farthest wave.

import { VICTORY_WAVE } from '../../content/bosses.ts';
import { CHALLENGE_IDS, type ChallengeId } from '../../content/honours/challenges.ts';
import { medalsOf } from '../../content/honours/medals.ts';
import { keystonesOpenBy } from '../../content/keystones.ts';
import type { MapId } from '../../content/maps/spec.ts';
import { MUTATION_IDS } from '../../content/mutations.ts';
import type { OathId } from '../../content/oaths.ts';
import { TICKS_PER_SECOND } from '../../content/time.ts';
import { createWorld } from '../sim/create.ts';
import { challengeIsOpen } from '../sim/formulas/challenges.ts';
import { ascensionIsOpen, coresAfterAscension, mapsReached } from '../sim/formulas/prestige.ts';
import type { World } from '../sim/state/world.ts';
import type { Build } from './builds.ts';
import { act, beginAgain, pastTheVictory, playRun } from './campaign.ts';
import type { ChallengeRecord } from './challenges.ts';
import { type First, noteFirsts } from './firsts.ts';
import { labWork } from './genetics.ts';

/** It ascends for this many more Cores, which about doubles their worth. */
const CORES_WORTH_IT = 9;
/** It goes for gold under these, once a run has come this far past the victory. */
const MILD_OATHS: readonly OathId[] = ['haste', 'silence'];
const MARGIN_FOR_GOLD = 3;

/** A challenge is on fixed terms, so one attempt at each serves every career. */
export type Attempts = Record<ChallengeId, ChallengeRecord>;

export interface Life {
  map: MapId;
  cores: number;
  lastWave: number;
  /** Of play, at its end. */
  seconds: number;
}

export interface Career {
  lives: Life[];
  firsts: First[];
  /** By wave, the seconds of play at which it was first beaten. */
  beatenAt: number[];
}

/** The map with the fewest medals, and of equals the one that it has left alone for longest. */
function nextMap(world: World, lives: readonly Life[]): MapId {
  const held = (map: MapId) => medalsOf(map).filter((id) => world.profile.medals.includes(id)).length;
  const lastPlayed = (map: MapId) => lives.findLastIndex((life) => life.map === map);
  return mapsReached(world).toSorted((a, b) => held(a) - held(b) || lastPlayed(a) - lastPlayed(b))[0];
}

function setOut(world: World, lives: readonly Life[]): void {
  const { profile } = world;
  for (let work = labWork(world); work.type !== 'beginRun'; work = labWork(world)) act(world, work);
  const map = nextMap(world, lives);
  act(world, { type: 'chooseMap', map });
  const keystones = keystonesOpenBy(profile.statistics.bestWave);
  if (keystones.length > 0) act(world, { type: 'keystone', keystone: keystones[lives.length % keystones.length] });
  const last = lives[lives.length - 1];
  const strong = last.cores === profile.cores && last.lastWave > VICTORY_WAVE + MARGIN_FOR_GOLD;
  const wantsGold = medalsOf(map).some((id) => !profile.medals.includes(id));
  if (strong && wantsGold) for (const oath of MILD_OATHS) act(world, { type: 'oath', oath, on: true });
}

function endLife(world: World): void {
  const { profile } = world;
  if (ascensionIsOpen(world) && coresAfterAscension(world) >= profile.cores + CORES_WORTH_IT) {
    act(world, { type: 'ascend', mutation: MUTATION_IDS.find((id) => !profile.mutations.includes(id)) ?? null });
  } else beginAgain(world);
}

/** Every life is played to its defeat, and is followed by one challenge, if one is open. */
export function playCareer(
  seed: number,
  build: Build,
  hours: number,
  attempts: Attempts,
  onLife?: (life: Life) => void,
): Career {
  const world = createWorld(seed);
  const career: Career = { lives: [], firsts: [], beatenAt: [0] };
  const { lives, firsts, beatenAt } = career;
  const tried: ChallengeId[] = [];
  const seconds = () => tried.reduce((sum, id) => sum + attempts[id].seconds, world.tick / TICKS_PER_SECOND);
  function note(): void {
    noteFirsts(firsts, world, seconds());
    while (beatenAt.length <= world.profile.statistics.bestWave) beatenAt.push(seconds());
  }
  while (seconds() < hours * 3600) {
    if (world.run.phase === 'lab') setOut(world, lives);
    note();
    const { lastWave } = playRun(world, build, pastTheVictory, note);
    lives.push({ map: world.run.site.map, cores: world.profile.cores, lastWave, seconds: seconds() });
    onLife?.(lives[lives.length - 1]);
    endLife(world);
    note();
    const challenge = CHALLENGE_IDS.find((id) => !tried.includes(id) && challengeIsOpen(world.profile, id));
    if (!challenge) continue;
    tried.push(challenge);
    if (attempts[challenge].won) act(world, { type: 'claimChallenge', challenge });
  }
  return { ...career, firsts: firsts.filter((first) => first.seconds <= hours * 3600) };
}
