import type { Origin, Report } from '../protocol/engine.ts';
import { capacityFor } from '../protocol/frame/index.ts';
import { createControls } from './controls.ts';
import { exposeRanch, type Running } from './debug/ranch.ts';
import { showFatal } from './fatal.tsx';
import { type Game, warn } from './game.ts';
import { hold } from './holds.ts';
import { startInput } from './input/index.ts';
import { startInstall } from './install/index.ts';
import { launch } from './launch.ts';
import { createLink, type Link } from './link.ts';
import { openStage } from './picture.ts';
import { visitSettings } from './settings.ts';
import { mountShell } from './ui/index.tsx';

function nextReport(link: Link): Promise<Report> {
  return new Promise((resolve) => {
    const stop = link.onReport((report) => {
      stop();
      resolve(report);
    });
  });
}

async function start(root: HTMLElement): Promise<Running> {
  visitSettings.value = launch.settings;
  for (const [name, problem] of Object.entries(launch.problems)) warn(`parameter ${name}`, problem);
  const release = hold();

  const origin: Origin = launch.prepared ?? { type: 'new', seed: launch.seed ?? Math.floor(Math.random() * 1e9) };
  const link = createLink(capacityFor(origin.type === 'bench' ? origin.slimes + origin.enemies : undefined), showFatal);
  const shell = mountShell(root);
  const stage = openStage(shell.fieldHost, link.frames);
  const [{ view }] = await Promise.all([nextReport(link), link.open((engine) => engine.open(origin))]);

  const controls = createControls(link, view);
  const { camera } = stage;
  const { carry } = startInput(shell.fieldHost, stage, controls, link);
  const game: Game = { ...controls, camera, carry, toScreen: ({ x, y }) => camera.toClient(x, y) };
  shell.attach(game);

  await stage.firstFrame;
  const running = { game, link, stage };
  import('./audio/index.ts').then(
    ({ startAudio }) => startAudio(game),
    () => warn('sound', 'The sound could not be loaded. Reload the page to try again.'),
  );
  if (launch.debug) (await import('./debug/overlay.ts')).showOverlay(shell.fieldHost, running);
  void startInstall();
  release();
  return running;
}

const started = start(document.getElementById('app') ?? document.body);
started.catch((error) => {
  console.error(error);
  showFatal(`The game could not start (${error}).`);
});
if (launch.debug) exposeRanch(started);
