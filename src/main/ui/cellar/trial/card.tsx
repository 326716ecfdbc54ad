import { useLayoutEffect, useRef } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../../../content/time.ts';
import { ODDS, TRIAL, TRIAL_ATTACK_IDS, TRIAL_ATTACKS, trialHealthOf } from '../../../../content/trial.ts';
import { corksForLevel, TRIAL_REST } from '../../../../content/vault.ts';
import type { BoutView, TrialView } from '../../../../protocol/trial.ts';
import { padInUse } from '../../../pad.ts';
import { formatDuration } from '../../format.ts';
import { Glyph } from '../../kit/glyph.tsx';
import { Button, Icon } from '../../kit/index.ts';
import { landed, leaveTrial, steer } from './visit.ts';
import { ATTACK_WORDS, titleOf, worstOf } from './words.ts';

function Rules({ lentSlimes }: TrialView) {
  return (
    <>
      <p>
        Your army has {TRIAL.seconds} s to fell him. Tap him, or just <b>hold</b>, to build a combo. The purse is thrown
        at him whenever it fills.
        {lentSlimes > 0 && ` You are lent ${lentSlimes} Ranchers.`}
      </p>
      <ul class="trial-rules">
        {TRIAL_ATTACK_IDS.map((attack) => (
          <li key={attack}>
            <Icon name={ATTACK_WORDS[attack].icon} />
            <span>
              {TRIAL_ATTACKS[attack].name} <b>{ATTACK_WORDS[attack].order}</b>
            </span>
          </li>
        ))}
      </ul>
      <p class="quiet trial-keys">
        {padInUse.value ? (
          <>
            <Glyph chord="A" /> hits him, and <Glyph chord="Directions" /> hits what is around him.
          </>
        ) : (
          'Keys: Space hits him, and the arrows hit what is around him.'
        )}
      </p>
    </>
  );
}

function Score({ stage, clockTicks, hp, maxHp, bestCombo, dodged, suffered, dealt }: BoutView) {
  const figures = [
    stage === 'won'
      ? [`${(clockTicks / TICKS_PER_SECOND).toFixed(1)} s`, 'to spare']
      : [`${Math.ceil((100 * hp) / maxHp)}%`, 'of him left'],
    [`${bestCombo}`, 'best combo'],
    dodged + suffered > 0 ? [`${dodged}/${dodged + suffered}`, 'dodged'] : ['0', 'attacks'],
    [`${Math.round((100 * dealt.taps) / (maxHp - hp || 1))}%`, 'by your hand'],
  ];
  return (
    <ul class="trial-score">
      {figures.map(([figure, words]) => (
        <li key={words}>
          <b>{figure}</b> {words}
        </li>
      ))}
    </ul>
  );
}

/** The rules have left the card by now, so a loser is told again what he most needed. */
function Lesson() {
  const attack = worstOf(landed.value);
  if (!attack) return null;
  const { icon, advice } = ATTACK_WORDS[attack];
  return (
    <p class="trial-lesson">
      <Icon name={icon} />
      <span>
        <b>{TRIAL_ATTACKS[attack].name} caught you.</b> {advice}
      </span>
    </p>
  );
}

/** Before the first bout, and after each. */
export function Card(view: TrialView) {
  const { bout, wins, trophies, might, restSeconds, spars } = view;
  const ref = useRef<HTMLElement>(null);
  // Not a button, so that a key still held from the fight presses nothing.
  useLayoutEffect(() => ref.current?.focus(), []);
  const resting = restSeconds > 0;
  const corks = corksForLevel(wins + 1);
  const odds = ODDS.find(({ upTo }) => trialHealthOf(wins) / might <= upTo);
  const sparLeads = resting || odds === ODDS.at(-1);
  return (
    <section ref={ref} class="trial-card" aria-labelledby="trial-title" tabIndex={-1}>
      <h2 id="trial-title">
        <Icon name={bout?.stage === 'won' && !view.sparring ? 'ui-trophy' : 'ui-crown'} />
        {titleOf(view)}
      </h2>
      {bout ? <Score {...bout} /> : <Rules {...view} />}
      {bout?.stage === 'lost' && <Lesson />}
      <div class="trial-choices">
        <Button
          tone={sparLeads ? undefined : 'gold'}
          icon="ui-trophy"
          disabled={resting}
          onClick={() => steer({ type: 'begin', spar: false })}
        >
          Level {wins + 1}
        </Button>
        <p>
          {resting && <b>He rests for {formatDuration(Math.ceil(restSeconds))} of the ranch’s time. </b>}
          {odds?.words}
          {corks > 0 && ` A win pays ${corks} corks.`}
        </p>
        <Button
          tone={sparLeads ? 'gold' : undefined}
          icon="ui-swords"
          onClick={() => steer({ type: 'begin', spar: true })}
        >
          Spar{spars > 0 && ` ${spars + 1}`}
        </Button>
        <p>
          {spars > 0 ? 'Tougher and quicker than the last.' : 'Matched to your army, for no trophy.'}
          {resting && ` It takes ${TRIAL_REST.sparred} s off his rest.`}
        </p>
      </div>
      <div class="trial-exits">
        <Button icon="ui-lock" onClick={() => leaveTrial('vault')}>
          The Vault: {trophies} <Icon name="ui-trophy" label="trophies" />
        </Button>
        <Button icon="ui-close" onClick={() => leaveTrial()}>
          Leave
        </Button>
      </div>
    </section>
  );
}
