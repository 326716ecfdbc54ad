import { GENES } from '../../../content/genes.ts';
import { ENDING } from '../../../content/story.ts';
import { biomePicture } from '../biome-picture.ts';
import { counted, formatDuration } from '../format.ts';
import { Button, Dialog, Facts, Icon, number } from '../kit/index.ts';
import { game } from '../link.ts';
import { openScreen, type ScreenProps } from '../screens.ts';

export function Ending({ close }: ScreenProps) {
  const { runSeconds, statistics, prestige, rewards } = game.view.peek();
  const actions = (
    <>
      {!rewards.fixedTerms && (
        <Button icon="ui-core" aria-haspopup="dialog" onClick={() => openScreen('ascension')}>
          Ascension
        </Button>
      )}
      <Button tone="gold" onClick={close}>
        Keep ranching
      </Button>
    </>
  );
  return (
    <Dialog title="Victory" icon="ui-trophy" onClose={close} actions={actions}>
      <div class="postcard short">
        <img src={biomePicture(0)} alt="" />
        <div class="freed">
          <Icon name="pickup-goldenBaby" />
          <Icon name="slime-crystal" />
          <Icon name="slime-shadow" />
        </div>
      </div>
      <div class="columns">
        <div class="tale">
          {ENDING.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
        <div class="sum">
          <Facts
            facts={[
              ['Prestiges', number(statistics.lifetime.prestiges)],
              ['Babies caught', number(statistics.lifetime.babies)],
              ['Kings toppled', number(statistics.lifetime.kings)],
              ['Enemies beaten', number(statistics.lifetime.kills)],
              ['This life took', formatDuration(runSeconds)],
            ]}
          />
        </div>
      </div>
      {!rewards.fixedTerms && (
        <p class="quiet">
          The waves go on.{' '}
          {prestige.ascension.open ? 'Or ascend now' : `Or buy the ${GENES.ascension.name} gene, and ascend`}:
          everything for {counted(prestige.ascension.coresAfter, 'Core')} and a mutation.
        </p>
      )}
    </Dialog>
  );
}
