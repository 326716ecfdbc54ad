import { fieldAt } from '../../../src/content/maps/catalogue/index.ts';
import { MAP_IDS, siteOn } from '../../../src/content/maps/spec.ts';
import { createLook, WEATHER } from '../../../src/protocol/frame/index.ts';

const [DAWN, DAY, DUSK, NIGHT] = [0, 1, 2, 3];

const meadow = (look) => ({ ...createLook(), ...look });

function openedValley(map, look) {
  const { left, top, right, bottom } = fieldAt(siteOn(map, 1)).bounds;
  const bounds = { fieldLeft: left, fieldTop: top, fieldWidth: right - left, fieldHeight: bottom - top };
  return meadow({ map: MAP_IDS.indexOf(map), stage: 1, ...bounds, ...look });
}

/** Fixed frames with no rules behind them, so that no change of balance moves a pixel. Goo stays, so it is last. */
export const REFERENCES = {
  'vocabulary-low': { scene: 'vocabulary', quality: 'low', look: meadow({ daylight: DAY }) },
  'herd-medium': { scene: 'herd', quality: 'medium', look: meadow({ daylight: DAY }) },
  'vocabulary-high': { scene: 'vocabulary', quality: 'high', look: meadow({ daylight: DUSK, weather: WEATHER.fog }) },
  'water-medium': {
    scene: 'skirmish',
    quality: 'medium',
    look: openedValley('ebbingFords', { biome: 1, daylight: DAWN }),
  },
  'lava-high': { scene: 'skirmish', quality: 'high', look: openedValley('lastSpans', { biome: 3, daylight: DUSK }) },
  'night-high': {
    scene: 'skirmish',
    quality: 'high',
    look: meadow({ biome: 2, daylight: NIGHT }),
    stains: [
      ['stain', 330, 350, 26, 0x70d040],
      ['stain', 360, 365, 18, 0xff60a0],
      ['stain', 600, 340, 22, 0x9050e0],
    ],
  },
};
