import { useLayoutEffect, useRef } from 'preact/hooks';
import { BIOMES } from '../../../content/biomes.ts';
import type { IconName } from '../../../content/icons.ts';
import { GAME_TITLE } from '../../../content/text.ts';
import { hasServer } from '../../hosted.ts';
import { session } from '../../storage/index.ts';
import { PLACES } from '../../storage/slots.ts';
import { Warnings } from '../field/alerts.tsx';
import { Button, Icon } from '../kit/index.ts';
import { useView } from '../link.ts';
import { REVEALED } from '../revealed.ts';
import { openScreen, type ScreenId, type ScreenProps } from '../screens.ts';
import './title.css';

const WORDS = GAME_TITLE.split(' ');

type Entry = [name: string, icon: IconName, screen: ScreenId];
const SETTINGS: Entry = ['Settings', 'ui-gear', 'settings'];
/** A new browser may have an old player, with a ranch to bring in. */
const FIRST_ENTRIES: Entry[] = [['Import', 'ui-scroll', 'importSave'], SETTINGS];
const RETURNING_ENTRIES: Entry[] = [
  ['Daily run', 'ui-dice', 'daily'],
  ['Saves', 'ui-save', 'saves'],
  ['Replays', 'ui-camera', 'replays'],
  SETTINGS,
];

/** Three layers of the same letters: a rim, an outline and a glossy face. */
function Lettering({ text, class: name }: { text: string; class: string }) {
  return (
    <span class={`lettering ${name}`}>
      <span>{text}</span>
      <span>{text}</span>
      <span>{text}</span>
    </span>
  );
}

function Logo() {
  return (
    <div class="logo" role="img" aria-label={GAME_TITLE}>
      <div class="logo-cast">
        <Icon name="slime-crystal" />
        <Icon name="slime-warrior" />
        <Icon name="slime-rancher" />
        <Icon name="slime-breeder" />
        <Icon name="slime-elite" />
      </div>
      <Lettering class="jelly" text={WORDS.slice(0, -1).join(' ')} />
      <span class="ribbon">
        <Lettering class="brass" text={WORDS[WORDS.length - 1]} />
      </span>
    </div>
  );
}

/** Unlike other dialogs it holds nothing: the ranch behind it is a copy, and lives. */
export function Title({ close }: ScreenProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const { wave, biome, played, horde } = useView((view) => ({
    wave: view.wave.number,
    biome: view.biome,
    played: view.tick > 0,
    horde: REVEALED.horde(view),
  }));
  const returning = played || session.game.value?.begun;
  const othersStored = PLACES.some(session.holdsGame);

  useLayoutEffect(() => {
    ref.current?.showModal();
    ref.current?.querySelector<HTMLElement>('.begin')?.focus({ focusVisible: false } as FocusOptions);
  }, []);

  const begin = () => session.watch(null).then(close);

  return (
    <dialog
      ref={ref}
      class="title"
      aria-label={GAME_TITLE}
      onCancel={(event) => event.preventDefault()}
      onClose={begin}
    >
      <Logo />
      <div class="title-choice">
        <Button tone="gold" class="begin" onClick={begin}>
          {returning ? 'Continue' : 'Play'}
        </Button>
        {returning && (
          <p class="box">
            <b>{session.game.value?.name}</b> Wave {wave}, {BIOMES[biome].name}
          </p>
        )}
      </div>
      <div class="title-warnings">
        <Warnings />
      </div>
      <div class="title-more">
        {(returning || othersStored ? RETURNING_ENTRIES : FIRST_ENTRIES).map(([name, icon, screen]) => (
          <Button key={name} icon={icon} onClick={() => openScreen(screen)}>
            {name}
          </Button>
        ))}
        {horde && (
          <Button icon="ui-stampede" onClick={() => openScreen('horde')}>
            The Horde
          </Button>
        )}
        {hasServer() && (
          <Button icon="ui-house" onClick={() => openScreen('account')}>
            Account
          </Button>
        )}
      </div>
    </dialog>
  );
}
