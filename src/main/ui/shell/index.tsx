// Its parts are fetched later, but it must come before the styles that override it.
import '../rewards/styles/index.css';
import { computed, effect } from '@preact/signals';
import { render } from 'preact';
import { GAME_TITLE } from '../../../content/text.ts';
import type { Report } from '../../../protocol/engine.ts';
import type { Game } from '../../game.ts';
import { reducedMotion, settings } from '../../settings.ts';
import { session } from '../../storage/index.ts';
import { Announcer } from '../kit/announcer.tsx';
import { classes } from '../kit/classes.ts';
import { guardPresses } from '../kit/guard.ts';
import { QuestionLayer } from '../kit/question-layer.tsx';
import { TooltipLayer } from '../kit/tooltip.tsx';
import { game, linkGame } from '../link.ts';
import { Fade } from '../notices/new-life.tsx';
import { RefusalLayer } from '../notices/refusals.tsx';
import { ScreenLayer } from './screen-layer.tsx';
import '../styles/index.css';

type PlayParts = typeof import('./play-parts.ts');

export interface Shell {
  /** Positioned, sized by CSS and childless: the stage's home. */
  fieldHost: HTMLElement;
  /** Lets screens open. Call it once the first View has come. */
  attach(game: Game): void;
  /** Then adds the HUD, the panel and all that lies over the field. */
  fill(parts: PlayParts): void;
}

/** A clicked button gives up the focus, so that Space goes on pausing and does not buy again. */
function releaseFocus({ detail, target }: MouseEvent): void {
  if (detail === 0 || !(target instanceof Element) || target.closest('dialog, [aria-haspopup]')) return;
  target.closest('button')?.blur();
}

const inHorde = computed(() => game.view.value.horde !== null);

function Layout({ playing, parts }: { playing: boolean; parts?: PlayParts }) {
  const watching = session.watching.value;
  const horde = playing && inHorde.value && !watching;
  return (
    <main class={classes('game', watching && `watching-${watching}`, horde && 'horde')}>
      <h1 class="unseen">{GAME_TITLE}</h1>
      <div class="hud">{parts && <parts.Hud />}</div>
      <div class="field" />
      {parts && !watching && <parts.LaneSigns />}
      {parts && !watching && <parts.Signposts />}
      {parts && !horde && <parts.RewardsSigns />}
      {parts && <parts.Markers />}
      {parts && (horde ? <parts.HordeOverlays /> : <parts.Overlays />)}
      {parts && <parts.SelectionBar />}
      <section class="panel" aria-label="Ranch">
        {parts && !horde && <parts.Panel />}
      </section>
      {playing && (
        <>
          {parts && <parts.PointerTip />}
          <ScreenLayer />
          <QuestionLayer />
          <TooltipLayer />
          <RefusalLayer />
          <Fade />
          <Announcer />
        </>
      )}
    </main>
  );
}

export function mountShell(root: HTMLElement): Shell {
  const page = document.documentElement;
  effect(() => {
    page.style.setProperty('--ui-scale', `${settings.value.uiScale}`);
    page.classList.toggle('still', reducedMotion.value);
  });
  guardPresses();
  root.addEventListener('click', releaseFocus);
  render(<Layout playing={false} />, root);
  // A quick player can leave the title, and be told of time away, before the code that tells news has come.
  let takeMissed = (): Report[] => [];
  return {
    fieldHost: root.querySelector('.field') as HTMLElement,
    attach(running) {
      linkGame(running);
      const missed: Report[] = [];
      const stopKeeping = running.onReport((report) => missed.push(report));
      takeMissed = () => {
        stopKeeping();
        return missed.splice(0);
      };
      render(<Layout playing />, root);
    },
    fill(parts) {
      parts.followGame(takeMissed());
      render(<Layout playing parts={parts} />, root);
    },
  };
}
