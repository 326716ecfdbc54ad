import './keys.css';

export { KeyBindings } from './key-bindings.tsx';
export { KeyHelp } from './key-help.tsx';
export { PadBindings } from './pad-bindings.tsx';
export { PadHelp } from './pad-help.tsx';
