import { HERO_POWER } from '../../content/hero.ts';
import { ACT, type Act, bearingOf } from '../../protocol/frame/index.ts';
import { recall } from './hero/traces.ts';
import { COLOUR } from './kit/palette.ts';
import { startAct } from './picture/memory.ts';
import { turnTowards } from './picture/pose.ts';
import { acts, flashes, notes, type Reaction, shakes, shows, when } from './responses.ts';

/** Several biters must not make it strobe. */
const FLINCH_GAP_TICKS = 20;

const performs =
  (act: Act, reach = 0): Reaction =>
  ({ run: { hero }, cues, tick }, memory, cue) => {
    if (!hero) return;
    const { traces } = recall(memory, hero);
    const [dx, dy] = [cues.toX[cue] - cues.x[cue], cues.toY[cue] - cues.y[cue]];
    startAct(traces, 0, act, tick, bearingOf(dx, dy || -1), reach);
    turnTowards(traces, 0, dx);
  };

const flinches: Reaction = ({ run: { hero }, tick }, memory) => {
  const hitTick = hero && recall(memory, hero).traces.hitTick;
  if (hitTick && tick - hitTick[0] >= FLINCH_GAP_TICKS) hitTick[0] = tick;
};

const usesPower = (power: number, ...reactions: Reaction[]) => when((used) => used === power, ...reactions);

export const HERO_REACTIONS = {
  heroFreed: [performs(ACT.pop), shows('heroArrival'), notes('cheerTick')],
  heroSteps: [],
  heroStrikes: [performs(ACT.lunge, 11), shows('heroSlash')],
  heroHit: [flinches],
  heroFalls: [shows('heroSplat'), shakes(3)],
  heroRises: [performs(ACT.pop), shows('revival')],
  heroGrows: [performs(ACT.jump, 26), shows('heroArrival'), flashes(COLOUR.gold, 0.12)],
  heroPower: [
    shows('heroPower'),
    usesPower(HERO_POWER.flop, performs(ACT.land), shakes(3)),
    usesPower(HERO_POWER.lasso, shakes(2)),
    usesPower(HERO_POWER.cheer, acts('slimes', ACT.jump, 14)),
  ],
} satisfies Record<string, Reaction[]>;
