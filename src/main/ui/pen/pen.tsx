import './styles/index.css';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { HerdView } from '../../../protocol/herd.ts';
import { Pointer } from '../contracts/pointer.tsx';
import { Button, Dialog, Tip } from '../kit/index.ts';
import { Purse } from '../kit/purse.tsx';
import { game, useView } from '../link.ts';
import { carriedStud, PADDOCK, type Visit, visit } from '../pen-visit.ts';
import { openScreen, openScreens, type ScreenProps } from '../screens.ts';
import { Gate, gateWords } from './gate.tsx';
import { Hatch } from './hatch.tsx';
import { Notes, paddockWords } from './notes.tsx';
import { Paddock } from './paddock.tsx';

/** What was asked for may have gone since, and the paddock is always there. */
function sceneOf(herd: HerdView, asked: Visit, close: () => void) {
  const clutch = asked.at === 'eggs' && herd.nests[asked.nest]?.clutch;
  if (clutch) {
    const words = `The eggs of ${clutch.parents.map(({ name }) => name).join(' and ')}. Keep one baby.`;
    return { id: 'eggs', words, body: <Hatch herd={herd} nest={asked.nest} clutch={clutch} /> };
  }
  if (asked.at === 'gate' && herd.wild)
    return { id: 'gate', words: gateWords(herd), body: <Gate herd={herd} close={close} /> };
  const choice = asked.at === 'paddock' ? asked : PADDOCK;
  const body = (
    <div class="pen-view">
      <Paddock herd={herd} choice={choice} />
      {/* A new key scrolls it back to the top. */}
      <section key={JSON.stringify(choice)} class="pen-notes" aria-label="About your choice">
        <Notes herd={herd} choice={choice} close={close} />
      </section>
    </div>
  );
  return { id: 'paddock', words: paddockWords(herd, choice), body };
}

/** The pen up close, in a tray over the field's edge. The game waits while it is open. */
export function Pen({ close }: ScreenProps) {
  const herd = useView((view) => view.herd);
  const { id, words, body } = sceneOf(herd, visit.value, close);
  const heading = useRef<HTMLParagraphElement>(null);

  useEffect(
    () =>
      game.onReport(({ view, notices }) => {
        const joined = notices.find((notice) => notice.type === 'studJoins');
        // The very first leads at once, which is best seen on the field.
        if (joined && view.statistics.run.peakStuds === 1) close();
        else if (joined) visit.value = { ...PADDOCK, studs: [joined.stud] };
      }),
    [],
  );
  // A button that has done its work goes, and would take the keyboard's place with it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  });

  const aside = herd.studs.length > 0 && (
    <>
      <b class="head-count">
        {herd.studs.length}/{herd.room}
        <span class="unseen"> studs</span>
      </b>
      <Purse currency="essence" />
      <Button
        icon="ui-book"
        aria-label="Herd book"
        aria-haspopup="dialog"
        tip={<Tip title="Herd book" text="Every breed that you have found, and the shapes of the rest." />}
        onClick={() => openScreen('herdBook')}
      />
    </>
  );
  return (
    <Dialog title="The herd" icon="ui-nest" class={`pen at-${id}`} aside={aside} onClose={close}>
      <p ref={heading} class="pen-words" role="status" tabIndex={-1}>
        {words}
      </p>
      {body}
      {openScreens.value.at(-1) === 'pen' && !carriedStud.value && <Pointer inPen />}
    </Dialog>
  );
}
