import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { HerdView } from '../../../protocol/herd.ts';
import { studById, studTitle } from '../../studs.ts';
import { Button, Select } from '../kit/index.ts';
import { PADDOCK, visit } from '../pen-visit.ts';
import { leastMissed } from './room.ts';

interface ChoosingProps {
  herd: HerdView;
  /** The candidates, given the stud that would make room for one. */
  candidates(replace: number | undefined): ComponentChildren;
  /** The button that keeps none. */
  none: ComponentChildren;
  onLater(): void;
}

export function backToPaddock(): void {
  visit.value = PADDOCK;
}

/** A row of newcomers on the grass, of which the player keeps one or none. */
export function Choosing({ herd, candidates, none, onLater }: ChoosingProps) {
  const [chosen, choose] = useState<number>();
  const leaving = herd.studs.length >= herd.room ? (studById(herd, chosen) ?? leastMissed(herd)).id : undefined;
  return (
    <div class="choosing">
      <div class="grass candidates">{candidates(leaving)}</div>
      <div class="choosing-foot">
        {leaving !== undefined && (
          <p class="making-room">
            The pen is full.
            <Select
              label="The stud that makes room"
              value={leaving}
              options={herd.studs.map((stud) => [stud.id, studTitle(stud)] as const)}
              onChange={choose}
            />
            will leave.
          </p>
        )}
        {none}
        <Button onClick={onLater}>Later</Button>
      </div>
    </div>
  );
}
