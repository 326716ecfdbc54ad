import { type Layer, type Patch, secondsOf } from './patch.ts';

const SAMPLE_RATE = 32_000;
/** Every baked sound is equally loud, so that the mix is decided by its role and not by its recipe. */
const LOUDNESS = 0.2;
const LOUDNESS_WINDOW_SECONDS = 0.08;
/** Ears and small speakers make little of what lies below this. */
const BASS_HZ = 160;
const FADED = 0.008;

/** The same noise every time, so that a sound is always baked alike. */
export function whiteNoise(length: number, seed: number): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(length);
  let state = seed;
  for (let at = 0; at < length; at++) {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    samples[at] = state / 2 ** 31;
  }
  return samples;
}

let hiss: AudioBuffer | undefined;

function glide(param: AudioParam, values: readonly number[], start: number, seconds: number): void {
  param.value = values[0];
  if (values.length === 1) return;
  param.setValueAtTime(values[0], start);
  for (let index = 1; index < values.length; index++) {
    param.exponentialRampToValueAtTime(values[index], start + (seconds * index) / (values.length - 1));
  }
}

function addLayer(context: OfflineAudioContext, layer: Layer): void {
  const { seconds, delaySeconds: start = 0, gain = 1, attackSeconds = 0.003, hold = 0 } = layer;
  const end = start + seconds;

  const run = <Source extends AudioScheduledSourceNode>(source: Source): Source => {
    source.start(start);
    source.stop(end);
    return source;
  };
  const modulate = (param: AudioParam, frequency: number, depth: number): AudioParam => {
    const amount = new GainNode(context, { gain: depth });
    run(new OscillatorNode(context, { frequency })).connect(amount).connect(param);
    return amount.gain;
  };
  const filter = (type: BiquadFilterType, hz: readonly number[]): AudioNode => {
    const node = new BiquadFilterNode(context, { type, Q: layer.resonance ?? 1 });
    glide(node.frequency, hz, start, seconds);
    return node;
  };

  let signal: AudioNode;
  if (layer.wave === 'noise') {
    if (!hiss) {
      hiss = context.createBuffer(1, SAMPLE_RATE * 2, SAMPLE_RATE);
      hiss.copyToChannel(whiteNoise(hiss.length, 1), 0);
    }
    // A band keeps only a sliver of the noise's power; this brings it level with an oscillator.
    const makeUp = Math.sqrt(((layer.resonance ?? 1) * SAMPLE_RATE) / 4 / Math.max(...layer.hz));
    signal = run(new AudioBufferSourceNode(context, { buffer: hiss, loop: true }))
      .connect(filter('bandpass', layer.hz))
      .connect(new GainNode(context, { gain: makeUp }));
  } else {
    const oscillator = run(new OscillatorNode(context, { type: layer.wave }));
    glide(oscillator.frequency, layer.hz, start, seconds);
    if (layer.vibrato) modulate(oscillator.detune, layer.vibrato.hz, layer.vibrato.cents);
    if (layer.clang) {
      const depth = layer.hz[0] * layer.clang.depth;
      const amount = modulate(oscillator.frequency, layer.hz[0] * layer.clang.ratio, depth);
      glide(amount, [depth, depth / 20], start, seconds);
    }
    signal = oscillator;
  }

  if (layer.lowpassHz) signal = signal.connect(filter('lowpass', layer.lowpassHz));
  if (layer.flutterHz) {
    const chopper = new GainNode(context, { gain: 0.5 });
    modulate(chopper.gain, layer.flutterHz, 0.5);
    signal = signal.connect(chopper);
  }

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(gain, start + attackSeconds);
  if (hold * seconds > attackSeconds) envelope.gain.linearRampToValueAtTime(gain * 0.7, start + hold * seconds);
  envelope.gain.exponentialRampToValueAtTime(gain * FADED, end - 0.002);
  envelope.gain.linearRampToValueAtTime(0, end);
  signal.connect(envelope).connect(context.destination);
}

function normalise(samples: Float32Array): void {
  const window = Math.round(LOUDNESS_WINDOW_SECONDS * SAMPLE_RATE);
  const follow = (2 * Math.PI * BASS_HZ) / SAMPLE_RATE;
  let bass = 0;
  let power = 0;
  let greatestPower = 0;
  let peak = 0;
  for (let at = 0; at < samples.length; at++) {
    if (at % window === 0) power = 0;
    bass += (samples[at] - bass) * follow;
    power += (samples[at] - bass) ** 2 / window;
    greatestPower = Math.max(greatestPower, power);
    peak = Math.max(peak, Math.abs(samples[at]));
  }
  const gain = Math.min(LOUDNESS / Math.sqrt(greatestPower), 1 / peak);
  for (let at = 0; at < samples.length; at++) samples[at] *= gain;
}

/** Renders a patch off the main thread, so that playing it later costs one buffer source. */
export async function bake(patch: Patch): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(1, Math.ceil(secondsOf(patch) * SAMPLE_RATE), SAMPLE_RATE);
  for (const layer of patch) addLayer(context, layer);
  const buffer = await context.startRendering();
  normalise(buffer.getChannelData(0));
  return buffer;
}
