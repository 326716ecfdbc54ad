// One quad over the whole target, for the bloom passes.

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
}

@vertex fn vertexMain(vertex: Vertex) -> Varyings {
  let uv = quadCorner(vertex);
  return Varyings(vec4(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}

fn lightAt(at: vec2f) -> vec3f {
  return textureSampleLevel(picture, filtering, at, 0.0).rgb;
}
