import './keys.css';

export { KeyBindings } from './key-bindings.tsx';
export { KeyHelp } from './key-help.tsx';
