import { useLayoutEffect, useRef } from 'preact/hooks';
import { BIOMES } from '../../../content/biomes.ts';
import { GAME_TITLE } from '../../../content/text.ts';
import { sitting, watch } from '../../storage/seat.ts';
import { Warnings } from '../field/alerts.tsx';
import { Button, Icon } from '../kit/index.ts';
import { useView } from '../link.ts';
import { openScreen, type ScreenProps } from '../screens.ts';
import './title.css';

const WORDS = GAME_TITLE.split(' ');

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
  const { wave, biome, played } = useView((view) => ({
    wave: view.wave.number,
    biome: view.biome,
    played: view.tick > 0,
  }));
  const returning = played || typeof sitting.value?.raw === 'string';

  useLayoutEffect(() => {
    ref.current?.showModal();
    ref.current?.querySelector<HTMLElement>('.begin')?.focus({ focusVisible: false } as FocusOptions);
  }, []);

  const begin = () => watch(null).then(close);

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
            <b>{sitting.value?.name}</b> Wave {wave}, {BIOMES[biome].name}
          </p>
        )}
      </div>
      <div class="title-warnings">
        <Warnings />
      </div>
      {returning && (
        <div class="title-more">
          <Button icon="ui-dice" onClick={() => openScreen('daily')}>
            Daily run
          </Button>
          <Button icon="ui-save" onClick={() => openScreen('saves')}>
            Saves
          </Button>
          <Button icon="ui-camera" onClick={() => openScreen('replays')}>
            Replays
          </Button>
          <Button icon="ui-gear" onClick={() => openScreen('settings')}>
            Settings
          </Button>
        </div>
      )}
    </dialog>
  );
}
