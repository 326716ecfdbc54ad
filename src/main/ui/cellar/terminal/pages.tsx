import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { BREEDS, type BreedId, breedOf } from '../../../../content/breeds.ts';
import { ENEMIES } from '../../../../content/enemies.ts';
import { clamp } from '../../../../content/growth.ts';
import { strongestBreeds } from '../../../../content/horde.ts';
import { fieldAt, MAPS, PLAYED_MAPS } from '../../../../content/maps/catalogue/index.ts';
import type { MapId } from '../../../../content/maps/spec.ts';
import { SLIME_KINDS, SLIMES, type SlimeKind } from '../../../../content/slimes.ts';
import { TRAIT_IDS, TRAITS, type TraitId } from '../../../../content/traits.ts';
import type { Command } from '../../../../protocol/commands.ts';
import { SANDBOX, type SandboxOrder, SUMMONED_KINDS } from '../../../../protocol/sandbox.ts';
import { squadName, standingSquads } from '../../../banners.ts';
import { Button, repeats, Select } from '../../kit/index.ts';
import { game, useView } from '../../link.ts';

/** An order travels as a command does, and only the sandbox understands it. */
const send = (order: SandboxOrder) => game.send(order as unknown as Command);

const named = <Id extends string>(ids: readonly Id[], catalogue: Record<NoInfer<Id>, { name: string }>) =>
  ids.map((id) => [id, catalogue[id].name] as const);

const LOTS = [1, 10, SANDBOX.mostAtOnce];

// Kept while another page is on show.
const foe = signal<(typeof SUMMONED_KINDS)[number]>(SUMMONED_KINDS[0]);
const trait = signal<TraitId | null>(null);
/** Until one is chosen it is the coming wave's, where an army without orders stands. */
const chosenLane = signal<number | null | undefined>(undefined);
const slime = signal<SlimeKind>('warrior');
const chosenSquad = signal(0);

function Lots({ name, onAdd }: { name: string; onAdd(count: number): void }) {
  return LOTS.map((count) => (
    <Button key={count} tone="green" aria-label={`+${count} ${name}`} {...repeats()} onClick={() => onAdd(count)}>
      +{count}
    </Button>
  ));
}

/** The rules have room for one. The button stays enabled, so that it keeps the focus. */
function OneBoss({ name, onAdd }: { name: string; onAdd(count: number): void }) {
  const taken = useView(({ boss, wave }) => boss !== null || wave.phase === 'warning');
  return (
    <Button
      class="one-boss"
      tone={taken ? undefined : 'green'}
      aria-label={taken ? undefined : `+1 ${name}`}
      aria-disabled={taken}
      onClick={() => taken || onAdd(1)}
    >
      {taken ? 'One boss at a time' : '+1'}
    </Button>
  );
}

export function FoesPage() {
  const { name, boss } = ENEMIES[foe.value];
  const traits = [[null, 'No trait'] as const, ...(boss ? [] : named(TRAIT_IDS, TRAITS))];
  const { site, usual } = useView(({ site, wave }) => ({ site, usual: wave.lanes[0] }));
  const lanes = [
    ...fieldAt(site).lanes.map((lane, at) => [at, `${lane.name[0].toUpperCase()}${lane.name.slice(1)} path`] as const),
    [null, 'All paths'] as const,
  ];
  const lane = lanes.some(([at]) => at === chosenLane.value) ? (chosenLane.value ?? null) : (usual ?? null);
  const Adder = boss ? OneBoss : Lots;
  const borne = boss ? null : trait.value;
  return (
    <>
      <div>
        <Select
          label="Enemy"
          value={foe.value}
          options={named(SUMMONED_KINDS, ENEMIES)}
          onChange={(kind) => (foe.value = kind)}
        />
        <Select<TraitId | null> label="Trait" value={borne} options={traits} onChange={(id) => (trait.value = id)} />
      </div>
      <div>
        <Select<number | null> label="Path" value={lane} options={lanes} onChange={(at) => (chosenLane.value = at)} />
        <Adder name={name} onAdd={(count) => send({ type: 'spawnFoes', kind: foe.value, trait: borne, lane, count })} />
        <Button aria-label="Clear the enemies" onClick={() => send({ type: 'clearFoes' })}>
          Clear
        </Button>
      </div>
    </>
  );
}

export function ArmyPage() {
  const { squads, book, breeds } = useView(({ army, herd }) => ({
    squads: standingSquads(army),
    book: herd.book,
    breeds: herd.squads.map(({ worn }) => breedOf(worn.genome)),
  }));
  const squad = squads.includes(chosenSquad.value) ? chosenSquad.value : 0;
  const known = [[null, 'Plain'] as const, ...named(strongestBreeds(book), BREEDS)];
  return (
    <>
      <div>
        {squads.length > 1 && (
          <Select
            label="Squad"
            value={squad}
            options={squads.map((each) => [each, squadName(each)] as const)}
            onChange={(each) => (chosenSquad.value = each)}
          />
        )}
        <Select<BreedId | null>
          label="Breed"
          value={breeds[squad]}
          options={known}
          onChange={(breed) => send({ type: 'setBreed', squad, breed })}
        />
        <Select
          label="Slime"
          value={slime.value}
          options={named(SLIME_KINDS, SLIMES)}
          onChange={(kind) => (slime.value = kind)}
        />
      </div>
      <div>
        <Lots
          name={SLIMES[slime.value].name}
          onAdd={(count) => send({ type: 'spawnSlimes', kind: slime.value, squad, count })}
        />
        <Button aria-label="Clear the army" onClick={() => send({ type: 'clearSlimes' })}>
          Clear
        </Button>
      </div>
    </>
  );
}

export function WavePage() {
  const resting = useView(({ wave }) => wave.phase === 'break');
  // Kept here, since laying out a map takes a moment, and the View would undo a choice that followed too soon.
  const [{ map, wave }, setChosen] = useState({ map: game.view.peek().site.map, wave: game.view.peek().wave.number });
  function setStage(chosen: { map: MapId; wave: number }) {
    setChosen(chosen);
    void send({ type: 'setStage', ...chosen });
  }
  function setWave({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    field.valueAsNumber = clamp(Math.round(field.valueAsNumber) || wave, 1, SANDBOX.lastWave);
    setStage({ map, wave: field.valueAsNumber });
  }
  return (
    <>
      <div>
        <Select
          label="Map"
          value={map}
          options={named(PLAYED_MAPS, MAPS)}
          onChange={(map) => setStage({ map, wave })}
        />
      </div>
      <div>
        <input
          type="number"
          aria-label="Wave"
          min={1}
          max={SANDBOX.lastWave}
          defaultValue={`${wave}`}
          onChange={setWave}
        />
        <Button
          tone={resting ? 'green' : undefined}
          onClick={() => (resting ? game.send({ type: 'callWave' }) : send({ type: 'clearFoes' }))}
        >
          {resting ? 'Send the wave' : 'Call it off'}
        </Button>
      </div>
    </>
  );
}
