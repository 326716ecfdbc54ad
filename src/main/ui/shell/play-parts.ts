// The parts of the page that the title screen hides.
export { PointerTip } from '../field/inspection.tsx';
export { SelectionBar } from '../field/selection-bar.tsx';
export { LaneSigns } from '../field/valley.tsx';
export { Signposts } from '../forecast/signposts.tsx';
export { HordeOverlays } from '../horde/overlays.tsx';
export { Hud } from '../hud/hud.tsx';
export { Markers } from '../markers/markers.tsx';
export { followGame } from '../notices/follow.ts';
export { Panel } from '../panel/panel.tsx';
export { RewardsSigns } from '../rewards/slot.tsx';
export { Overlays } from './overlays.tsx';
