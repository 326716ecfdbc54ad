import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { IconName } from '../../../content/icons.ts';
import { FALL_BACK_WAVES } from '../../../content/prestige.ts';
import { counted, formatDuration } from '../format.ts';
import { Heirlooms } from '../herd/heirlooms.tsx';
import { DefeatNote } from '../journal/defeat-note.tsx';
import { Amount, Button, Dialog, Icon, number, type Question } from '../kit/index.ts';
import { game } from '../link.ts';
import { beginNewLife } from '../notices/new-life.tsx';
import { genesInSight } from '../prestige/gene-sum.ts';
import { openScreen } from '../screens.ts';

interface OptionProps {
  icon: IconName;
  name: ComponentChildren;
  text: string;
  tone?: 'gold';
  asks?: Question;
  onClick(): void;
}

function Option({ icon, name, text, ...button }: OptionProps) {
  return (
    <Button {...button}>
      <Icon name={icon} />
      <span>
        <b>{name}</b>
        <small>{text}</small>
      </span>
    </Button>
  );
}

const startingOver = (genes: number | null): Question => ({
  title: 'Start over?',
  text: (
    <>
      This ranch ends, and a new one starts at the beginning.{' '}
      {genes !== null && (
        <>
          Your crowns pay <Amount currency="genes" amount={genes} />, and it does not count as a prestige.
        </>
      )}
    </>
  ),
  choices: <Heirlooms />,
  answer: 'Start over now',
});

export function Defeat() {
  const [view] = useState(game.view.peek());
  const { wave, prestige, statistics, runSeconds, rewards } = view;
  // A player with no crowns may never have heard of them, or of genes.
  const genes = prestige.sum.fromCrowns > 0 ? prestige.startOverGenes : null;
  const menu = <Button icon="ui-gear" aria-label="Menu" onClick={() => openScreen('menu')} />;
  return (
    <Dialog title="The house has fallen" icon="ui-heartEmpty" size="small" class="grim" aside={menu}>
      <p>
        It held for {formatDuration(runSeconds)}, until wave {wave.number}. Enemies&nbsp;beaten:&nbsp;
        {number(statistics.run.kills)}.
      </p>
      <DefeatNote />
      <div class="options">
        <Option
          tone="gold"
          icon="ui-swords"
          name={`Retry wave ${wave.number}`}
          text="Everything is as it was before the wave."
          onClick={() => game.send({ type: 'retry' })}
        />
        {wave.number > 1 && (
          <Option
            icon="ui-flag"
            name={`Fall back to wave ${Math.max(1, wave.number - FALL_BACK_WAVES)}`}
            text="Keep your army and purse, and build up again."
            onClick={() => game.send({ type: 'fallBack' })}
          />
        )}
        {prestige.open && (
          <Option
            icon="ui-crown"
            name={
              <>
                Prestige for <Amount currency="genes" amount={genesInSight(view)} />
              </>
            }
            text="Trade your crowns for a stronger life."
            onClick={() => openScreen('prestige')}
          />
        )}
        {rewards.daily ? (
          <Option
            icon="ui-dice"
            name="Daily run"
            text="See your week, or start today’s again."
            onClick={() => openScreen('daily')}
          />
        ) : (
          <Option
            icon="ui-restock"
            name="Start over"
            text={
              genes === null
                ? 'A new ranch, from the beginning.'
                : `A new ranch. Your crowns pay ${counted(genes, 'gene')}.`
            }
            asks={startingOver(genes)}
            onClick={() => beginNewLife({ type: 'startOver' })}
          />
        )}
      </div>
    </Dialog>
  );
}
