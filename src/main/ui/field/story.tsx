import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { Button, Icon } from '../kit/index.ts';
import { useView } from '../link.ts';
import { atPeace } from '../peace.ts';

export const storyLine = signal<string | null>(null);

function endStory(): void {
  storyLine.value = null;
}

/** A line of story lasts until it is skipped or the fighting starts. */
export function Story() {
  const peace = useView(atPeace);
  useEffect(() => (peace ? endStory : undefined), [peace]);
  if (!peace || !storyLine.value) return null;
  return (
    <div class="story">
      <Icon name="ui-book" />
      <p class="story-line">{storyLine.value}</p>
      <Button aria-label="Skip the story" onClick={endStory}>
        Skip
      </Button>
    </div>
  );
}
