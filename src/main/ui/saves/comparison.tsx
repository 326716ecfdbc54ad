import { BIOMES } from '../../../content/biomes.ts';
import type { Readable, Summary } from '../../../protocol/saves.ts';
import { examine, replaceRanch, slotFor } from '../../storage/changes.ts';
import { currentSave } from '../../storage/keeper.ts';
import { formatDuration } from '../format.ts';
import { Button, classes, Dialog, number } from '../kit/index.ts';
import { Problem, useTasks } from './parts.tsx';

export interface Candidate {
  text: string;
  read: Readable;
  /** The game that it would replace. */
  now: Summary;
}

const ROWS: readonly [name: string, figure: Exclude<keyof Summary, 'daily'>, show?: (value: number) => string][] = [
  ['World', 'biome', (biome) => BIOMES[biome].name],
  ['Wave', 'wave'],
  ['Slimes', 'slimes'],
  ['Tokens', 'tokens'],
  ['Genes', 'genes'],
  ['Prestiges', 'prestiges'],
  ['Cores', 'cores'],
  ['Best wave', 'bestWave'],
  ['Time played', 'playedSeconds', formatDuration],
];

/** Throws the reason if the text is refused. */
export async function candidateOf(text: string): Promise<Candidate> {
  const read = await examine(text);
  if (!read.ok) throw new Error(`${read.reason} Nothing has changed.`);
  const now = await examine(await currentSave());
  if (!now.ok) throw new Error(now.reason);
  return { text, read, now: now.summary };
}

export function Comparison({ candidate, source, close }: { candidate: Candidate; source: string; close(): void }) {
  const { text, read, now } = candidate;
  const { run, problem } = useTasks();
  const replaces = slotFor(read) !== null;
  const older = replaces && read.summary.playedSeconds < now.playedSeconds;
  const actions = (
    <>
      <Button onClick={close}>Cancel</Button>
      <Button tone={older ? 'red' : 'gold'} onClick={() => run(() => replaceRanch(text, read))}>
        {replaces ? 'Replace my ranch' : 'Open it'}
      </Button>
    </>
  );
  return (
    <Dialog title="Compare" icon="ui-save" size="small" onClose={close} actions={actions}>
      <table class="comparison">
        <thead>
          <tr>
            <td />
            <th scope="col">Now</th>
            <th scope="col">{source}</th>
          </tr>
        </thead>
        <tbody>
          {ROWS.filter(([, figure]) => figure === 'biome' || now[figure] + read.summary[figure] > 0).map(
            ([name, figure, show = number]) => {
              const [before, after] = [now[figure], read.summary[figure]];
              return (
                <tr key={name}>
                  <th scope="row">{name}</th>
                  <td>{show(before)}</td>
                  <td class={classes(show(after) !== show(before) && (after > before ? 'more' : 'less'))}>
                    {show(after)}
                  </td>
                </tr>
              );
            },
          )}
        </tbody>
      </table>
      {read.repairs.length > 0 && <p>It holds impossible or unknown values, which will be clamped or dropped.</p>}
      <p class="quiet">
        {older && 'It has been played for less time than this ranch. '}
        {replaces
          ? 'Your ranch as it is now goes into the backups first.'
          : 'It opens for this visit only. A ranch is kept if you import it while a slot is open; a daily run never is.'}
      </p>
      <Problem text={problem} />
    </Dialog>
  );
}
