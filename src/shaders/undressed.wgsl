// Stands in for jelly.wgsl in a run that holds no mask. A software renderer would pay for that code in every pixel.

fn dress(out: ptr<function, Varyings>, it: Instance, local: vec2f, texelsPerPixel: f32, sheet: vec4u) {}

fn dressed(in: Varyings, texel: vec4f) -> vec4f {
  return texel;
}
