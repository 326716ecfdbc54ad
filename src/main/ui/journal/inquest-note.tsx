import { useState } from 'preact/hooks';
import { Button, Icon } from '../kit/index.ts';
import { game } from '../link.ts';
import { inquestOf } from './inquest.ts';
import { openJournal } from './pages.ts';

/** A page torn from the journal, for the screen of a defeat. */
export function InquestNote() {
  const [{ icon, cause, advice }] = useState(() => inquestOf(game.view.peek()));
  return (
    <div class="inquest">
      <Icon name={icon} />
      <b>{cause}</b>
      <Button icon="ui-book" aria-label="Journal" onClick={() => openJournal('graphs')} />
      <ul>
        {advice.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
