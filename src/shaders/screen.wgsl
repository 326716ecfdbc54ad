// One quad over the whole target, with `uv` running from its top left.

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
}

@vertex fn vertexMain(vertex: Vertex) -> Varyings {
  let uv = quadCorner(vertex);
  return Varyings(vec4(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}
