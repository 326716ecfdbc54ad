import { type Blow, foeOf, heroHpOf, standingAt } from '../../../../../arcade/satchel/fight.ts';
import { SATCHEL_HEARTS, type SatchelGame } from '../../../../../arcade/satchel/rules.ts';
import { enemyIcon } from '../../../../enemy-icon.ts';
import { Icon } from '../../../kit/index.ts';
import { animate, burst, find, fly, headline, jolt, say, squash } from '../kit/juice.ts';
import { Backdrop, Health, Hearts, nameOfFoe } from '../kit/parts.tsx';
import { hear } from '../kit/sound.ts';
import { knackOf } from './wording.ts';

/** `game` is the satchel as it set out. The last beat of a fight has the points won. */
export interface FightBeat {
  game: SatchelGame;
  blow: Blow;
  ms: number;
  points?: number;
}

/** A fight is shown at twice its pace, and a long one faster still. */
export function beatsOf(game: SatchelGame, blows: Blow[], points: number): FightBeat[] {
  const last = blows[blows.length - 1];
  const msPerTick = Math.min(50, 7000 / last.tick);
  const beats = blows.map((blow, at) => ({
    game,
    blow,
    ms: ((blows[at + 1]?.tick ?? blow.tick + 8) - blow.tick) * msPerTick,
  }));
  return [...beats, { game, blow: last, ms: 1000, points }];
}

export function showBeat({ game, blow, ms, points }: FightBeat): number {
  const [hero, foe] = [find('.duellist.own > .icon'), find('.duellist.other > .icon')];
  const { does, amount } = blow;
  const gear = game.gear.find(({ id }) => id === blow.gear);
  const relic = find(`.pieces [data-gear="${blow.gear}"]`);
  if (points !== undefined) {
    hear(points > 0 ? 'stage' : 'lost');
    burst(points > 0 ? foe : hero, points > 0 ? '#c890ff' : '#ff7040', 16);
    if (points > 0) headline(`Whacked! +${points}`);
    else headline(`Ouch! It had ${blow.foeHp} left`, 'var(--danger)');
  } else if (!gear) {
    animate(foe, { translate: ['0', '-70% 0', '0'] }, 240);
    squash(hero, 80);
    say(hero, amount > 0 ? `−${amount}` : 'Blocked', amount > 0 ? 'var(--danger)' : '#a0dcff');
    hear(amount > 0 ? 'bitten' : 'ward');
  } else {
    const helps = does === 'block' || does === 'heal';
    animate(relic, { scale: [1, 1.12, 1], opacity: [1, 0.7, 1] }, 220);
    fly(`relic-${gear.kind}`, relic?.querySelector('image'), helps ? hero : foe, 240);
    if (!helps) jolt(foe);
    if (does !== 'block')
      say(helps ? hero : foe, helps ? `+${amount}` : `${amount || 'Shield'}`, helps ? '#8cffb0' : '#fff');
    hear(helps ? 'ward' : 'hit');
  }
  return ms;
}

export function Arena({ game: { stage, hearts }, blow }: { game: SatchelGame; blow?: Blow }) {
  const foe = foeOf(stage);
  const { heroHp, foeHp, block, shield } = blow ?? standingAt(stage);
  return (
    <div class="arcade-scene duel">
      <Backdrop stage={stage} />
      <div class="duellist own" data-down={heroHp === 0 || undefined}>
        <Hearts count={hearts} of={SATCHEL_HEARTS} />
        <Icon name="slime-warrior" />
        {block > 0 && <b class="blocking">{block}</b>}
        <Health who="your slime" hp={heroHp} of={heroHpOf(stage)} tone="green" />
      </div>
      <div class="duellist other" data-down={foeHp === 0 || undefined}>
        <b>{nameOfFoe(foe.kind)}</b>
        <Icon key={stage} name={enemyIcon(foe.kind)} />
        {shield > 0 && <b class="blocking">{shield}</b>}
        <Health who="the foe" hp={foeHp} of={foe.hp} tone="red" />
      </div>
      <p>{knackOf(foe)}</p>
    </div>
  );
}
