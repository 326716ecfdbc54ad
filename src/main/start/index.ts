import { HORDE } from '../../content/horde.ts';
import { capacityFor } from '../../protocol/frame/index.ts';
import { createControls } from '../controls.ts';
import { exposeRanch, type Running } from '../debug/ranch.ts';
import { showFatal } from '../fatal.tsx';
import { type Game, warn } from '../game.ts';
import { hold } from '../holds.ts';
import { hasServer, syncMark } from '../hosted.ts';
import '../input/field.css';
import type { FieldInput } from '../input/index.ts';
import { browserWarning } from '../install/browser.ts';
import { startInstall } from '../install/index.ts';
import { launch } from '../launch.ts';
import { createLink, type Link, nextReport } from '../link.ts';
import { readLocal } from '../local-storage.ts';
import { openStage } from '../open-stage.ts';
import { visitSettings } from '../settings.ts';
import { session, startAutosave, startSession } from '../storage/index.ts';
import { SLOTS } from '../storage/slots.ts';
import { surviveTranslation } from '../translation.ts';
import { followSession, showTitle } from '../ui/saves/follow-session.ts';
import { mountShell } from '../ui/shell/index.tsx';
import { openFirstGame } from './first-game.ts';
import { reviveWorker } from './revive-worker.ts';

async function start(root: HTMLElement): Promise<Running> {
  visitSettings.value = launch.settings;
  for (const [name, problem] of Object.entries(launch.problems)) warn(`parameter ${name}`, problem);
  warn('browser', browserWarning());
  const release = hold();
  const loadPlay = () => import('./play.ts');
  // Such an address opens no title screen. A failure is heard of below.
  if (launch.debug || launch.prepared) loadPlay().catch(() => null);

  const link: Link = createLink(capacityFor(undefined, HORDE.mostEnemies), (reason) => reviveWorker(link, reason));
  startSession(link);
  followSession();
  const shell = mountShell(root);
  const stage = openStage(shell.fieldHost, link.frames);
  if (launch.debug || launch.prepared) await link.completeScene();
  const [{ view }, titled] = await Promise.all([nextReport(link), openFirstGame(launch)]);
  const atTitle = titled && !launch.debug;
  if (atTitle) await showTitle();
  const play = (atTitle ? stage.firstFrame : Promise.resolve()).then(() =>
    Promise.all([loadPlay(), link.completeScene()]),
  );

  const controls = createControls(link, view);
  const { camera } = stage;
  let input: FieldInput | undefined;
  const game: Game = {
    ...controls,
    camera,
    carry: (ware, pointer) => input?.carry(ware, pointer),
    picks: () => stage.picks(),
    toScreen: ({ x, y }) => camera.toClient(x, y),
  };
  shell.attach(game);
  const stored = hasServer() && SLOTS.map(readLocal);
  startAutosave();

  const [{ startInput, awaitGamepad, parts }] = await play;
  input = startInput(shell.fieldHost, stage, controls, link);
  shell.fill(parts);
  awaitGamepad(input, controls);
  await stage.firstFrame;
  const running = { game, link, stage, session };
  import('../audio/index.ts').then(
    ({ startAudio }) => startAudio(game),
    () => warn('sound', 'The sound could not be loaded. Reload the page to try again.'),
  );
  if (stored) {
    import('../ui/account/start.ts').then(
      ({ startAccount }) => startAccount(stored),
      () => (syncMark.value = 'Not synced'),
    );
  }
  if (launch.debug) (await import('../debug/overlay.ts')).showOverlay(shell.fieldHost, running);
  void startInstall();
  release();
  return running;
}

const root = document.getElementById('app') ?? document.body;
surviveTranslation(root);
const bench = launch.prepared?.type === 'bench' ? launch.prepared : null;
const started = bench ? import('../bench/index.tsx').then(({ startBench }) => startBench(root, bench)) : start(root);
started.catch((error) => {
  console.error(error);
  showFatal(`The game could not start (${error}).`);
});
if (launch.debug || bench) exposeRanch(started);
