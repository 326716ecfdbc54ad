// Shared by every program. The constants, `Instance` and `globals` come before this, from src/gpu/prelude.ts.

const TAU = 6.28318531;

struct Draw {
  // The frame's first instance and count, the page's own first instance, and the count of both together.
  range: vec4f,
  quadsPerBatch: f32,
  // 1 while drawing the emissive mask: only the light that things give off.
  emitting: f32,
}
@group(1) @binding(0) var<uniform> draw: Draw;

// The ground, the atlas or earlier passes' targets, as the draw names them.
@group(1) @binding(1) var picture: texture_2d<f32>;
@group(1) @binding(2) var filtering: sampler;
@group(1) @binding(3) var second: texture_2d<f32>;
@group(1) @binding(4) var third: texture_2d<f32>;
@group(1) @binding(5) var smoothly: sampler;

// Whole turns are dropped first, as sines of large angles differ from one GPU to the next.
fn wave(turns: f32) -> f32 {
  return sin(TAU * fract(turns));
}

// From 0 to 1, evenly and without pattern (the R2 sequence), for dithering.
fn grainAt(pixel: vec2f) -> f32 {
  return fract(dot(pixel, vec2(0.7548777, 0.5698403)));
}

struct Vertex {
  @builtin(vertex_index) index: u32,
  @builtin(instance_index) batch: u32,
}

// One hardware instance is a whole batch of quads: one apiece would be many times slower on a software renderer.
fn quadIndex(vertex: Vertex) -> u32 {
  return vertex.batch * u32(draw.quadsPerBatch) + (vertex.index >> 2);
}

fn quadCorner(vertex: Vertex) -> vec2f {
  return vec2f(vec2u(vertex.index & 1, (vertex.index >> 1) & 1));
}

// The day's light and the vignette at a point on screen: a colour becomes colour * gain + bias.
struct Grade {
  gain: vec3f,
  bias: vec3f,
}

fn gradeAt(clip: vec2f, hazeAmount: f32) -> Grade {
  let shade = globals.vignette.a * smoothstep(0.25, 2.0, dot(clip, clip));
  let gain = globals.sun.rgb * (1.0 - hazeAmount);
  let bias = globals.haze.rgb * hazeAmount;
  return Grade(gain * (1.0 - shade), mix(bias, globals.vignette.rgb, shade));
}

fn flashed(grade: Grade) -> Grade {
  return Grade(grade.gain * (1.0 - globals.flash.a), mix(grade.bias, globals.flash.rgb, globals.flash.a));
}
