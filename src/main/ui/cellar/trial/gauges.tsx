import { ENEMIES } from '../../../../content/enemies.ts';
import { TICKS_PER_SECOND } from '../../../../content/time.ts';
import { COMBO, TRIAL_PHASES, tierOf } from '../../../../content/trial.ts';
import type { BoutView, TrialView } from '../../../../protocol/trial.ts';
import { enemyIcon } from '../../../enemy-icon.ts';
import { Button, classes, Icon } from '../../kit/index.ts';

const HURRY_SECONDS = 5;

export function KingBar({ king, bout, onPause }: { king: TrialView['king']; bout: BoutView; onPause?(): void }) {
  const seconds = bout.clockTicks / TICKS_PER_SECOND;
  const share = bout.hp / bout.maxHp;
  const { name, rule } = TRIAL_PHASES[bout.phase];
  return (
    <div class="trial-top">
      <b class={classes('trial-clock', seconds < HURRY_SECONDS && 'hurry')} role="timer" aria-label="Seconds left">
        {seconds < HURRY_SECONDS ? seconds.toFixed(1) : Math.ceil(seconds)}
      </b>
      <div class="trial-king">
        <p key={name}>
          <Icon name={enemyIcon(king)} />
          <b>{name}</b> {rule}
        </p>
        <div
          class="trial-health"
          role="progressbar"
          aria-label={`${ENEMIES[king].name}’s HP`}
          aria-valuenow={Math.ceil(share * 100)}
          style={{ '--share': share, '--phases': TRIAL_PHASES.length }}
        />
      </div>
      <Button icon="ui-pause" aria-label="Pause" disabled={!onPause} onClick={onPause} />
    </div>
  );
}

export function ComboMeter({ combo }: { combo: number }) {
  const tier = tierOf(combo);
  const { from, factor } = COMBO.tiers[tier];
  const next = COMBO.tiers[tier + 1]?.from;
  return (
    <div class="trial-combo" data-tier={tier} style={{ '--share': next ? (combo - from) / (next - from) : 1 }}>
      <b key={combo}>{combo}</b>
      <span>combo</span>
      <strong key={`tier ${tier}`}>×{factor}</strong>
    </div>
  );
}
