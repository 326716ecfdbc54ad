// A sprite's pixel. Most of the picture comes through here, and with no GPU every operation counts.

fn preparePaint(out: ptr<function, Varyings>, pose: Pose, corner: vec2f) {}

@fragment fn fragmentMain(in: Varyings) -> @location(0) vec4f {
  let texel = dressed(in, textureSampleLevel(picture, filtering, in.uv, in.level));
  return vec4(texel.rgb * in.gain.rgb + texel.a * in.bias, texel.a * in.gain.a);
}
