import { effect } from '@preact/signals';
import { fieldAt } from '../../content/maps/catalogue/index.ts';
import { cellarNoises } from '../cellar-noises.ts';
import type { Game } from '../game.ts';
import { hatchings } from '../hatchings.ts';
import { settings } from '../settings.ts';
import { vibrate } from '../vibration.ts';
import { HAND_SOUNDS, soundOfVerdict } from './effects/catalogue.ts';
import { CELLAR_SOUNDS } from './effects/cellar.ts';
import { bakeEffects } from './effects/player.ts';
import { type Play, playsOfReport } from './effects/plays.ts';
import { moodOf } from './music/player.ts';
import { scoreOf } from './music/scores/index.ts';
import { screenSounds } from './on-demand.ts';
import { createOutput } from './output.ts';
import { playsOfTrial } from './trial.ts';
import { keepAwake } from './wake.ts';

const MUSIC_STEP_MS = 100;
const VIBRATION_GAP_MS = 700;
const PRESSABLE =
  'button, summary, a[href], select, input[type=checkbox], input[type=radio], [role=button], [role=tab]';

/** Returns a function that plays effects, and keeps the music going by itself. */
function connect(game: Game, context: AudioContext): (play: Play) => void {
  const { mixer, effects, music } = createOutput(context);
  bakeEffects().catch((error) => console.warn('Some sounds could not be made.', error));
  const score = () => scoreOf(game.view.peek().biome, game.view.peek().wave.boss);
  effect(() => mixer.setVolumes(settings.value));
  effect(() => mixer.muffle(game.paused.value));
  setInterval(() => {
    if (context.state !== 'running') return;
    music.advance(score(), settings.peek().musicVolume > 0 ? moodOf(game.view.peek()) : null, context.currentTime);
  }, MUSIC_STEP_MS);

  return (play) => {
    // A stopped context would save everything up and play it all at once.
    if (context.state !== 'running' || settings.peek().effectsVolume === 0) return;
    effects.play(play, context.currentTime, score().keySemitones);
  };
}

/** Sound starts at the player's first gesture. Without Web Audio the game simply stays silent. */
export function startAudio(game: Game): void {
  let hear: ((play: Play) => void) | undefined;
  let vibratedAtMs = Number.NEGATIVE_INFINITY;
  if ('AudioContext' in window) {
    keepAwake((context) => {
      hear = connect(game, context);
    });
  }

  function buzz(pattern: number[]): void {
    // A short buzz gives way to one that is still going; a long one takes over.
    if (pattern.length === 1 && performance.now() - vibratedAtMs < VIBRATION_GAP_MS) return;
    vibratedAtMs = performance.now();
    vibrate(pattern);
  }

  game.onReport((report) => {
    if (document.hidden) return;
    if (report.trial) for (const play of playsOfTrial(report.trial)) hear?.(play);
    for (const play of playsOfReport(
      report,
      report.view.streak,
      settings.peek().speed,
      fieldAt(report.view.site).bounds,
    )) {
      hear?.(play);
      if (play.sound.vibration) buzz(play.sound.vibration);
    }
  });

  screenSounds.add((play) => hear?.(play));
  hatchings.add((special) => hear?.({ sound: special ? HAND_SOUNDS.hatchedSpecial : HAND_SOUNDS.hatched }));

  cellarNoises.add((noise) => hear?.({ sound: CELLAR_SOUNDS[noise] }));

  game.onVerdict((command, verdict) => {
    const sound = soundOfVerdict(command, verdict);
    if (sound) hear?.({ sound });
  });

  addEventListener(
    'click',
    ({ target }) => {
      if (target instanceof Element && target.closest(PRESSABLE)) hear?.({ sound: HAND_SOUNDS.press });
    },
    { capture: true },
  );
}
