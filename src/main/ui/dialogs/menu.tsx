import { BIOMES } from '../../../content/biomes.ts';
import { session } from '../../storage/index.ts';
import { biomePicture } from '../biome-picture.ts';
import { formatDuration } from '../format.ts';
import { Button, Dialog } from '../kit/index.ts';
import { useView } from '../link.ts';
import { Problem, useTasks } from '../saves/parts.tsx';
import { Quit } from '../saves/quit.tsx';
import { openScreen, type ScreenProps } from '../screens.ts';
import { MENU_ENTRIES } from './menu-entries.ts';

/** The benchmark is a page of its own. */
async function openBenchmark(): Promise<void> {
  if (!(await session.saveNow())) throw new Error('The benchmark would close this game, and it could not be saved.');
  location.assign('?scene=bench');
}

export function Menu({ close }: ScreenProps) {
  const { run, problem } = useTasks();
  const { biome, stage, seconds, shown } = useView((view) => ({
    biome: view.biome,
    stage: view.horde ? 'The Horde' : `Wave ${view.wave.number}`,
    seconds: view.horde?.seconds ?? view.runSeconds,
    shown: MENU_ENTRIES.map((entry) => entry.shown?.(view) ?? true),
  }));
  return (
    <Dialog title="Menu" icon="ui-house" size="small" onClose={close} actions={<Quit />}>
      <figure class="postcard short">
        <img src={biomePicture(biome)} alt="" />
        <figcaption>
          <b>{BIOMES[biome].name}</b> {stage}, {formatDuration(seconds)} in
        </figcaption>
      </figure>
      <div class="menu">
        <Button tone="gold" icon="ui-play" onClick={close}>
          Resume
        </Button>
        {MENU_ENTRIES.filter((_, index) => shown[index]).map(({ name, icon, screen }) => (
          <Button key={name} icon={icon} onClick={() => openScreen(screen)}>
            {name}
          </Button>
        ))}
        <Button icon="ui-swords" onClick={() => run(openBenchmark)}>
          Benchmark
        </Button>
      </div>
      <Problem text={problem} />
    </Dialog>
  );
}
