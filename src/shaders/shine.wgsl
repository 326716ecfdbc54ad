// The light that a sprite's pixel adds to the emissive mask: only its bright parts give any.

fn preparePaint(out: ptr<function, Varyings>, pose: Pose, corner: vec2f) {}

@fragment fn fragmentMain(in: Varyings) -> @location(0) vec4f {
  let texel = textureSampleLevel(picture, filtering, in.uv, in.level);
  let peak = max(texel.r, max(texel.g, texel.b));
  return vec4(texel.rgb * (peak * peak) * in.gain.rgb + texel.a * in.bias, texel.a * in.gain.a);
}
