import type { ComponentType } from 'preact';
import type { IconName } from '../../../content/icons.ts';
import { Button, Dialog } from '../kit/index.ts';
import type { ScreenProps } from '../screens.ts';
import { Bestiary } from './bestiary.tsx';
import { Finds } from './finds.tsx';
import { GoalsPage } from './goals-page.tsx';
import { Graphs } from './graphs.tsx';
import { LogPage } from './log-page.tsx';
import { PAGE_IDS, type PageId, page } from './pages.ts';
import { StoryPage } from './story-page.tsx';

const PAGES: Record<PageId, { name: string; icon: IconName; Content: ComponentType }> = {
  goals: { name: 'Goals', icon: 'ui-trophy', Content: GoalsPage },
  bestiary: { name: 'Bestiary', icon: 'enemy-wolf', Content: Bestiary },
  finds: { name: 'Finds', icon: 'ui-relic', Content: Finds },
  story: { name: 'Story', icon: 'ui-book', Content: StoryPage },
  graphs: { name: 'Graphs', icon: 'ui-up', Content: Graphs },
  log: { name: 'Log', icon: 'ui-scroll', Content: LogPage },
};

function turnTo(id: PageId, { currentTarget }: Event): void {
  page.value = id;
  (currentTarget as Element).closest('dialog')?.querySelector('.dialog-body')?.scrollTo(0, 0);
}

export function Journal({ close }: ScreenProps) {
  const { Content } = PAGES[page.value];
  const bookmarks = PAGE_IDS.map((id) => (
    <Button key={id} icon={PAGES[id].icon} aria-pressed={id === page.value} onClick={(click) => turnTo(id, click)}>
      <span>{PAGES[id].name}</span>
    </Button>
  ));
  return (
    <Dialog title="Journal" icon="ui-book" class="journal" actions={bookmarks} onClose={close}>
      <Content />
    </Dialog>
  );
}
