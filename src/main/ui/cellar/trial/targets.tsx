import type { ComponentChildren } from 'preact';
import { ticks } from '../../../../content/time.ts';
import { type Aim, placeOfAim, TRIAL_ATTACKS } from '../../../../content/trial.ts';
import type { BoutView, TrialView } from '../../../../protocol/trial.ts';
import { classes, Icon } from '../../kit/index.ts';
import { game } from '../../link.ts';
import { ARROWS, ATTACK_WORDS } from './words.ts';

interface TargetProps {
  body: TrialView['body'];
  aim: Aim;
  class: string;
  /** How much of its ring is lit. */
  share: number;
  children?: ComponentChildren;
}

function Target({ body, aim, class: more, share, children }: TargetProps) {
  const { x, y } = game.toScreen(placeOfAim(body, aim));
  const style = {
    left: `${x}px`,
    top: `${y}px`,
    '--radius': `${body.radius * game.camera.scale()}px`,
    '--share': share,
  };
  return (
    <div class={classes('trial-target', more)} data-aim={aim} style={style}>
      {children}
      {aim !== 'king' && <kbd>{ARROWS[aim].sign}</kbd>}
    </div>
  );
}

/** Only pictures: the pad beneath takes the presses, and the call above them says the same in words. */
export function Targets({ body, bout }: { body: TrialView['body']; bout: BoutView }) {
  const { threat, softSpot, purse, ailmentTicks } = bout;
  const left = threat ? threat.ticks / threat.warnTicks : 0;
  const taxing = threat?.attack === 'tax';
  const armed = threat !== null && threat.ticks <= ticks(TRIAL_ATTACKS.toll.armedSeconds);
  return (
    <div aria-hidden="true">
      {softSpot && !threat?.targets.includes(softSpot) && (
        <Target key={`soft ${softSpot}`} body={body} aim={softSpot} class="soft" share={1}>
          <Icon name="ui-target" />
        </Target>
      )}
      <Target
        body={body}
        aim="purse"
        class={classes('coins', taxing && 'urgent tax', ailmentTicks.tax > 0 && 'draining')}
        share={taxing ? left : purse}
      >
        <Icon name="ui-token" />
        {taxing && <b>{threat.targets.length}</b>}
      </Target>
      {threat?.attack === 'toll' && (
        <Target body={body} aim="king" class={classes('toll', armed && 'armed')} share={left}>
          <Icon name={ATTACK_WORDS.toll.icon} />
        </Target>
      )}
      {!taxing &&
        threat?.targets.map((aim) => (
          <Target key={aim} body={body} aim={aim} class={`urgent ${threat.attack}`} share={left}>
            <Icon name={ATTACK_WORDS[threat.attack].icon} />
          </Target>
        ))}
    </div>
  );
}
