import { bake } from '../synth/bake.ts';
import type { Mixer } from '../synth/mixer.ts';
import { ratioOf } from '../synth/notation.ts';
import { allSounds } from './catalogue.ts';
import type { Play } from './plays.ts';
import { ROLES, type Sound } from './sound.ts';
import { admit, createVoices, type Voice } from './voices.ts';

/** The share of a stinger after which only its ring is left, and the music may return. */
const STINGER_BODY = 0.75;
/** A long sound's quiet tail does not hold a voice. */
const AUDIBLE_SHARE = 0.7;

const buffers = new Map<Sound, AudioBuffer>();

/** Bakes every effect, one at a time, so that no frame pays for more than one. Each can be played once it is baked. */
export async function bakeEffects(
  sounds: Iterable<Sound> = allSounds().keys(),
): Promise<ReadonlyMap<Sound, AudioBuffer>> {
  for (const sound of sounds) {
    if (!buffers.has(sound)) buffers.set(sound, await bake(sound.patch));
  }
  return buffers;
}

export function createEffectsPlayer(context: BaseAudioContext, mixer: Mixer, random: () => number) {
  const voices = createVoices<Voice & { level?: AudioParam }>();
  const either = () => random() * 2 - 1;

  return {
    /** `keySemitones` moves tuned sounds into the music's key. */
    play({ sound, delaySeconds = 0, pan = 0, semitones = 0, family }: Play, now: number, keySemitones: number): void {
      const buffer = buffers.get(sound);
      if (!buffer) return;
      const role = ROLES[sound.role];
      const playbackRate = ratioOf(
        semitones + (sound.tuned ? keySemitones + either() * 0.06 : either() * role.straySemitones),
      );
      const seconds = buffer.duration / playbackRate;
      // Shots that leave on the same beat of the simulation would otherwise sound like a machine.
      const start = now + delaySeconds + (sound.role === 'patter' ? random() * 0.03 : 0);
      const voice: (typeof voices.sounding)[number] = {
        family: family ?? sound,
        role: sound.role,
        start,
        end: start + seconds * AUDIBLE_SHARE,
      };
      const admission = admit(voices, voice);
      if (!admission) return;
      admission.replaces?.level?.setTargetAtTime(0, start, 0.015);

      const gain = role.gain * (sound.gain ?? 1) * admission.gain * (1 + either() * 0.12);
      const level = new GainNode(context, { gain });
      const panner = new StereoPannerNode(context, { pan });
      const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
      source.connect(level).connect(panner).connect(mixer.effects);
      source.onended = () => panner.disconnect();
      source.start(start);
      voice.level = level.gain;
      if (sound.role === 'stinger') mixer.duck(start, seconds * STINGER_BODY);
    },
  };
}
