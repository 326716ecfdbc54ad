import bindings from './bindings.wgsl';
import draw from './draw.wgsl';
import gather from './gather.wgsl';
import move from './move.wgsl';
import state from './state.wgsl';
import stir from './stir.wgsl';

export const PARTICLE_WGSL = { compute: [state, bindings, stir, move, gather], draw: [state, draw] };
