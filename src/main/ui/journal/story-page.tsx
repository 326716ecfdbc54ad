import { STORY } from '../../../content/story.ts';
import { TALE_LINES } from '../../../content/tale-lines.ts';
import { TALE_IDS } from '../../../content/tales.ts';
import { game } from '../link.ts';

/** All that has been told, for a player who was busy at the time. */
export function StoryPage() {
  const { statistics, rewards } = game.view.peek();
  const lines = Object.entries(STORY).filter(([wave]) => Number(wave) <= statistics.lifetime.bestWave + 1);
  const tales = TALE_IDS.filter((id) => rewards.journal.tales.includes(id)).map((id) => TALE_LINES[id]);
  const chapters = [
    { title: 'The ranch', texts: lines.map(([, text]) => text) },
    ...[...new Set(tales.map(({ title }) => title))].map((title) => ({
      title,
      texts: tales.filter((tale) => tale.title === title).map(({ text }) => text),
    })),
  ].filter(({ texts }) => texts.length > 0);
  if (chapters.length === 0) return <p class="blank">Nothing has happened yet. It will.</p>;
  return chapters.map(({ title, texts }) => (
    <div key={title} class="chapter">
      <h3>{title}</h3>
      {texts.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </div>
  ));
}
