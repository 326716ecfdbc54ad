import { expose } from 'comlink';
import { RanchEngine } from './engine.ts';

expose(new RanchEngine());
// Calls sent before `expose` would be lost, so the page waits for this.
postMessage({ type: 'listening' });
