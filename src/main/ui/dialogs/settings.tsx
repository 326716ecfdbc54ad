import { SPEEDS } from '../../../protocol/engine.ts';
import { padMake } from '../../pad.ts';
import { RENDER_SCALES } from '../../render-scales.ts';
import { changeSettings, type Settings, settings } from '../../settings.ts';
import { canVibrate } from '../../vibration.ts';
import { KeyBindings, PadBindings } from '../keys/index.ts';
import { Dialog, SelectRow, SliderRow, SwitchRow } from '../kit/index.ts';
import { game } from '../link.ts';
import type { ScreenProps } from '../screens.ts';
import { BackendRow } from './backend-row.tsx';

type Options<Key extends keyof Settings> = readonly (readonly [Settings[Key], string])[];

// biome-ignore format: one line to a setting
export const OPTIONS = {
  quality: [['auto', 'Auto'], ['low', 'Low'], ['medium', 'Medium'], ['high', 'High']],
  renderScale: RENDER_SCALES.map((scale) => [scale, scale === 'auto' ? 'Auto' : `${Math.round(scale * 100)}%`] as const),
  motion: [['system', 'As the system'], ['reduced', 'Reduced'], ['full', 'Full']],
  camera: [['auto', 'Auto'], ['follow', 'Follows the fight'], ['still', 'Stays put']],
  uiScale: [[0.85, '85%'], [1, '100%'], [1.15, '115%'], [1.3, '130%'], [1.5, '150%']],
  notation: [['standard', '1.5M'], ['scientific', '1.50e6']],
  autosaveSeconds: [[10, 'Every 10 s'], [30, 'Every 30 s'], [60, 'Every minute'], [0, 'Never']],
} as const satisfies { [Key in keyof Settings]?: Options<Key> };

function bound<Key extends keyof Settings>(key: Key) {
  return { value: settings.value[key], onChange: (value: Settings[Key]) => changeSettings({ [key]: value }) };
}

export function SettingsDialog({ close }: ScreenProps) {
  return (
    <Dialog title="Settings" icon="ui-gear" onClose={close}>
      <div class="columns">
        <div class="rows">
          <h3>Picture</h3>
          <SelectRow label="Quality of effects" options={OPTIONS.quality} {...bound('quality')} />
          <SelectRow label="Render scale" options={OPTIONS.renderScale} {...bound('renderScale')} />
          <BackendRow label="Graphics backend" onChange={bound('backend').onChange} />
          <SelectRow label="Motion" options={OPTIONS.motion} {...bound('motion')} />
          <SelectRow label="Interface size" options={OPTIONS.uiScale} {...bound('uiScale')} />
        </div>
        <div class="rows">
          <h3>Sound</h3>
          <SliderRow label="Music volume" {...bound('musicVolume')} />
          <SliderRow label="Effects volume" {...bound('effectsVolume')} />
          <SwitchRow label="Mute" {...bound('muted')} />
          {canVibrate() && <SwitchRow label="Vibration" {...bound('vibration')} />}
        </div>
        <div class="rows">
          <h3>Game</h3>
          <SelectRow
            label="Game speed"
            options={SPEEDS.map((speed) => [speed, `${speed}×`] as const)}
            value={settings.value.speed}
            onChange={(speed) => game.setSpeed(speed)}
          />
          <SelectRow label="Camera" options={OPTIONS.camera} {...bound('camera')} />
          <SelectRow label="Number notation" options={OPTIONS.notation} {...bound('notation')} />
          <SelectRow label="Autosave" options={OPTIONS.autosaveSeconds} {...bound('autosaveSeconds')} />
        </div>
      </div>
      {padMake.value && (
        <details>
          <summary>Gamepad</summary>
          <PadBindings />
        </details>
      )}
      <details>
        <summary>Keyboard</summary>
        <KeyBindings />
      </details>
    </Dialog>
  );
}
