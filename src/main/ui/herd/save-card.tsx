import { breedName } from '../../../content/breeds.ts';
import { warn } from '../../game.ts';
import { Button } from '../kit/index.ts';
import { saveBlob } from '../saves/files.ts';
import type { CardSubject } from './card-painter.ts';

async function save(subject: CardSubject): Promise<void> {
  const card = await (await import('./card-painter.ts')).paintCard(subject);
  const name = breedName(subject.looks.genome).toLowerCase();
  saveBlob(`slime-rancher-${name}.png`, await card.convertToBlob());
}

/** Saves a breed's portrait card, or with a `name` a stud's, as a picture. */
export function SaveCard(subject: CardSubject) {
  const failed = () => warn('card', 'The picture could not be made. Check the connection, then reload the page.');
  return (
    <Button icon="ui-camera" onClick={() => save(subject).catch(failed)}>
      Save picture
    </Button>
  );
}
