import { useState } from 'preact/hooks';
import { BREEDS } from '../../../content/breeds.ts';
import type { Lineup } from '../../../content/horde.ts';
import { HORDE, HORDE_ARMY, lineupFrom, strongestBreeds } from '../../../content/horde.ts';
import type { HordeView } from '../../../protocol/view.ts';
import { session } from '../../storage/index.ts';
import { bannerIcon } from '../banner-icon.ts';
import { Button, Dialog, Icon, number, Select } from '../kit/index.ts';
import { game } from '../link.ts';
import { Problem, useTasks } from '../saves/parts.tsx';
import type { ScreenProps } from '../screens.ts';
import { asClock, changeRecord, readRecord } from './record.ts';
import { timeToBeat } from './status.tsx';

async function play(lineup: Lineup): Promise<void> {
  changeRecord({ squads: lineup.squads });
  await session.openSideRun({ origin: { type: 'horde', lineup, seed: HORDE.seed, seconds: 0 }, name: '' });
  timeToBeat.value = readRecord().bestSeconds;
  await game.pause(false);
}

function Squads({ lineup: { book, squads }, onChange }: { lineup: Lineup; onChange(lineup: Lineup): void }) {
  const options = strongestBreeds(book).map((breed) => [breed, `${BREEDS[breed].name}, rank ${book[breed]}`] as const);
  if (options.length === 0)
    return <p class="quiet">Your herd book is empty, so the squads are plain. Breed some studs!</p>;
  return (
    <div class="horde-squads">
      {HORDE_ARMY.posts.map(({ name }, squad) => (
        <div key={name} class="row">
          <span>
            <Icon name={bannerIcon(squad)} />
            {name}
          </span>
          <Select
            label={`${name} squad’s breed`}
            value={squads[squad]}
            options={options}
            onChange={(breed) => onChange({ book, squads: squads.with(squad, breed) })}
          />
        </div>
      ))}
    </div>
  );
}

function Outcome({ seconds, whole, kills }: HordeView & { kills: number }) {
  const best = readRecord().bestSeconds;
  const verdict = Math.floor(seconds) > timeToBeat.value ? 'That is your best time.' : `Your best is ${asClock(best)}.`;
  return (
    <div>
      <h3>It held for {asClock(seconds)}</h3>
      <p>
        {number(kills)} of the Horde fell first. {whole ? verdict : 'This one opened under way, so it sets no record.'}
      </p>
    </div>
  );
}

function Invitation() {
  const best = readRecord().bestSeconds;
  return (
    <div>
      {best > 0 && <h3>Your best time is {asClock(best)}</h3>}
      <p>
        Hold a river against a tide that swells to {number(HORDE.mostEnemies)} at once. Five squads are lent to you, of
        any breeds in your herd book. Your ranch waits, untouched.
      </p>
      <p class="quiet">
        Move banners, cast, and drop the bridges. Every {HORDE.surgeSeconds} s they rise again, and the fallen return.
      </p>
    </div>
  );
}

/** Before a Horde, and when one has ended. */
export function Horde({ close }: ScreenProps) {
  const [{ horde, herd, wave, statistics }] = useState(game.view.peek());
  const [lineup, setLineup] = useState(() => lineupFrom(herd.book, readRecord().squads));
  const { run, problem } = useTasks();
  const ended = horde !== null && wave.phase === 'defeat';
  const question = {
    title: 'Start again?',
    text: 'This Horde ends here. Its time so far counts.',
    answer: 'Start again',
  };
  const actions = (
    <>
      {ended && (
        <Button icon="ui-house" onClick={() => run(() => session.openSlot(session.chosenSlot()))}>
          Back to the ranch
        </Button>
      )}
      <Button
        tone="gold"
        icon="ui-swords"
        asks={horde !== null && !ended && question}
        onClick={() => run(() => play(lineup))}
      >
        {horde ? 'Start again' : 'Face the Horde'}
      </Button>
    </>
  );
  return (
    <Dialog
      title={ended ? 'The house has fallen' : 'The Horde'}
      icon={ended ? 'ui-heartEmpty' : 'ui-stampede'}
      size="small"
      actions={actions}
      onClose={ended ? undefined : close}
    >
      {ended ? <Outcome {...horde} kills={statistics.run.kills} /> : <Invitation />}
      <Squads lineup={lineup} onChange={setLineup} />
      <Problem text={problem} />
    </Dialog>
  );
}
