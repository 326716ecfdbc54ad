import { useEffect, useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../../../content/time.ts';
import { TRIAL, TRIAL_ATTACKS, TRIAL_PHASES } from '../../../../content/trial.ts';
import type { BoutEvent, BoutView } from '../../../../protocol/trial.ts';
import { game } from '../../link.ts';
import { ARROWS, ATTACK_WORDS } from './words.ts';

interface Words {
  tone: 'plain' | 'good' | 'bad' | 'urgent';
  head: string;
  line?: string;
  /** For a screen reader, which cannot see where the targets are. */
  unseen?: string;
}

const NEWS_TICKS = 45;

function newsOf(event: BoutEvent, { phase }: BoutView): Words | null {
  const { name, rule } = TRIAL_PHASES[phase];
  if (event.type === 'go') return { tone: 'plain', head: 'Fight!' };
  if (event.type === 'phase') return { tone: 'plain', head: `${name} +${TRIAL.phaseSeconds} s`, line: rule };
  if (event.type === 'dodged') return { tone: 'good', head: 'Dodged!', line: 'He is dazed. Hit him!' };
  if (event.type === 'suffered') return { tone: 'bad', head: 'Ouch!', line: ATTACK_WORDS[event.attack].cost };
  if (event.type === 'won') return { tone: 'good', head: 'He is down!' };
  return event.type === 'lost' ? { tone: 'bad', head: 'He stands!' } : null;
}

function wordsOf({ stage, countdownTicks, threat, softSpot }: BoutView, news: Words | null): Words | null {
  if (stage === 'countdown')
    return {
      tone: 'plain',
      head: `${Math.ceil(countdownTicks / TICKS_PER_SECOND)}`,
      line: 'Press and hold on the King',
    };
  if (!threat) return news ?? (softSpot && { tone: 'plain', head: '', unseen: ARROWS[softSpot].name });
  const unseen = [...new Set(threat.targets)].map((aim) => aim !== 'king' && ARROWS[aim].name).join(', ');
  return { tone: 'urgent', head: ATTACK_WORDS[threat.attack].order, line: TRIAL_ATTACKS[threat.attack].name, unseen };
}

/** One line at a time, above the King: what to do now, or else what has just happened. */
export function Call({ bout }: { bout: BoutView }) {
  const [news, setNews] = useState<{ words: Words; tick: number } | null>(null);
  useEffect(
    () =>
      game.onReport(({ trial, view }) => {
        const words = trial?.events.map((event) => trial.bout && newsOf(event, trial.bout)).findLast(Boolean);
        if (words) setNews({ words, tick: view.tick });
      }),
    [],
  );
  const words = wordsOf(bout, news && game.view.peek().tick - news.tick < NEWS_TICKS ? news.words : null);
  return (
    <div class="trial-call" aria-live="assertive" aria-atomic="true">
      {words && (
        <p key={words.head} class={words.tone}>
          <b>{words.head}</b>
          <span class="unseen">{words.unseen}</span>
          {words.line && <span>{words.line}</span>}
        </p>
      )}
    </div>
  );
}
