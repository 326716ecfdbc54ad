import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { SPEEDS } from '../protocol/engine.ts';
import { onLocalChange, readLocal, writeLocal } from './local-storage.ts';
import { RENDER_SCALES } from './render-scales.ts';

const SETTINGS_KEY = 'settings';

const oneOf = <const Options extends v.PicklistOptions>(options: Options, usual: Options[number]) =>
  v.fallback(v.picklist(options), usual);
const volume = (usual: number) => v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), usual);
const toggle = (usual: boolean) => v.fallback(v.boolean(), usual);
const bindings = () => v.fallback(v.record(v.string(), v.nullable(v.string())), {});

/** A missing or damaged setting falls back alone; the others are kept. */
const SettingsSchema = v.object({
  quality: oneOf(['auto', 'low', 'medium', 'high'], 'auto'),
  renderScale: oneOf(RENDER_SCALES, 'auto'),
  backend: oneOf(['auto', 'webgpu', 'webgl2'], 'auto'),
  motion: oneOf(['system', 'reduced', 'full'], 'system'),
  camera: oneOf(['auto', 'follow', 'still'], 'auto'),
  notation: oneOf(['standard', 'scientific'], 'standard'),
  speed: oneOf(SPEEDS, 1),
  /** 0 for never. */
  autosaveSeconds: oneOf([10, 30, 60, 0], 30),
  uiScale: oneOf([0.85, 1, 1.15, 1.3, 1.5], 1),
  musicVolume: volume(0.6),
  effectsVolume: volume(0.8),
  muted: toggle(false),
  vibration: toggle(true),
  shortcuts: toggle(true),
  /** The player's own keys, by action; null switches one off. */
  keys: bindings(),
  /** The same for a gamepad's buttons. */
  buttons: bindings(),
  swapSticks: toggle(false),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

function storedSettings(): Settings {
  try {
    return v.parse(SettingsSchema, JSON.parse(readLocal(SETTINGS_KEY) ?? '{}'));
  } catch {
    return v.parse(SettingsSchema, {});
  }
}

const remembered = signal(storedSettings());
/** What the URL asks for. It holds for this visit, until the player changes that setting. */
export const visitSettings = signal<Partial<Settings>>({});
export const settings = computed<Settings>(() => ({ ...remembered.value, ...visitSettings.value }));

/** Changes that storage would not take. They hold for this visit, and the save's own warning tells the player. */
let unstored: Partial<Settings> = {};

onLocalChange(SETTINGS_KEY, () => {
  remembered.value = { ...storedSettings(), ...unstored };
});

/** The change is made to what is stored now, since a frozen tab may not have heard of another's. */
export function changeSettings(change: Partial<Settings>): void {
  remembered.value = { ...storedSettings(), ...unstored, ...change };
  visitSettings.value = Object.fromEntries(Object.entries(visitSettings.peek()).filter(([key]) => !(key in change)));
  unstored = writeLocal(SETTINGS_KEY, JSON.stringify(remembered.peek())) ? {} : { ...unstored, ...change };
}

const motionQuery = matchMedia('(prefers-reduced-motion: reduce)');
const systemReducesMotion = signal(motionQuery.matches);
motionQuery.addEventListener('change', () => {
  systemReducesMotion.value = motionQuery.matches;
});

export const reducedMotion = computed(() =>
  settings.value.motion === 'system' ? systemReducesMotion.value : settings.value.motion === 'reduced',
);
