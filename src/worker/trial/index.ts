// The King's Trial, which the worker fetches when it is first opened.

import { TICKS_PER_SECOND } from '../../content/time.ts';
import { HASTE, sparHealthOf, TRIAL_PHASES, trialHealthOf, trialKingOf } from '../../content/trial.ts';
import type { BoutEvent, TrialOrder, TrialView } from '../../protocol/trial.ts';
import type { SaveRecorder } from '../replay/save-recorder.ts';
import type { Showing } from '../replay/showing.ts';
import type { Picture } from '../scene/picture/picture.ts';
import type { World } from '../sim/state/world.ts';
import { type Arena, bodyOf, createArena, mightOf, stepArena, stepField } from './arena.ts';
import { endBout } from './blows.ts';
import { stepBout } from './bout.ts';
import { drawTrial, SHOWN_TICKS, type Shown, show } from './picture.ts';
import { stage, thinHits } from './staging.ts';
import { type Bout, createBout, isOver } from './state.ts';
import { press } from './taps.ts';

/** A visit to the King, of any number of bouts. It changes the ranch only by the `trial` command, as each one ends. */
export class Trial implements Showing {
  bout: Bout | null = null;
  private arena: Arena;
  private readonly might: number;
  private sparring = false;
  private spars = 0;
  private shown: Shown[] = [];
  private unreported: BoutEvent[] = [];

  constructor(private readonly ranch: Pick<SaveRecorder, 'world' | 'apply'>) {
    const king = trialKingOf(this.cellar.trialWins);
    this.might = mightOf(ranch.world, king);
    this.arena = createArena(ranch.world, king);
  }

  get world(): World {
    return this.arena.world;
  }

  steer(order: TrialOrder): void {
    const { bout } = this;
    if (!bout || isOver(bout)) {
      if (order.type === 'begin' && (order.spar || this.restSeconds === 0)) this.begin(order.spar);
    } else if (order.type === 'press') press(bout, order.aim);
    else if (order.type === 'giveUp') {
      endBout(bout, 'lost');
      // Or giving up at once would wear his rest away for nothing.
      this.tell(bout, !this.sparring);
    }
  }

  step(): void {
    const { bout, arena, world } = this;
    const { tick } = world;
    if (bout?.stage === 'won') stepField(arena);
    else if (bout) {
      stepBout(bout, (factor) => {
        const from = world.cues.count;
        const dealt = stepArena(arena, { windingUp: !!bout.threat, raging: bout.phase === TRIAL_PHASES.length - 1 });
        thinHits(world, from, factor);
        return dealt;
      });
      this.tell(bout, true);
    }
    // Effects play on while the fight stands still.
    world.tick = tick + 1;
    this.shown = this.shown.filter((shown) => tick - shown.tick < SHOWN_TICKS);
  }

  readonly draw = (picture: Picture): void => drawTrial(picture, this.arena, this.bout, this.shown);

  takeView(): TrialView {
    const { arena, might, spars, sparring, bout, restSeconds } = this;
    const { trialWins: wins, trophies } = this.cellar;
    const field = { king: arena.kind, body: bodyOf(arena), lentSlimes: arena.lentSlimes };
    return { ...field, might, wins, trophies, restSeconds, spars, sparring, bout, events: this.unreported.splice(0) };
  }

  private get cellar() {
    return this.ranch.world.profile.cellar;
  }

  private get restSeconds(): number {
    return Math.max(0, this.cellar.trialTick - this.ranch.world.tick) / TICKS_PER_SECOND;
  }

  private begin(spar: boolean): void {
    const { might } = this;
    const { tick } = this.world;
    const wins = spar ? this.spars : this.cellar.trialWins;
    if (this.bout) this.arena = createArena(this.ranch.world, trialKingOf(wins));
    const { stats } = this.world;
    this.world.tick = tick;
    this.sparring = spar;
    this.shown = [];
    this.bout = createBout({
      health: spar ? sparHealthOf(might, wins) : trialHealthOf(wins),
      might,
      tap: stats.trialTap,
      warning: stats.trialWarning * Math.max(HASTE.shortest, 1 - HASTE.perLevel * wins),
      seed: tick,
    });
  }

  private tell(bout: Bout, counts: boolean): void {
    for (const event of bout.events.splice(0)) {
      stage(this.arena, event);
      this.shown.push(show(event, this.world.tick, bout));
      this.unreported.push(event);
      if (event.type !== 'won' && event.type !== 'lost') continue;
      if (this.sparring) this.spars = event.type === 'won' ? this.spars + 1 : 0;
      if (counts) this.ranch.apply({ type: 'trial', outcome: this.sparring ? 'sparred' : event.type });
    }
  }
}
