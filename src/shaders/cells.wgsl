// A mesh over part of the field, of which only some cells are drawn: the rest cost no pixels.

// Both run from 0 to 1 over the mesh.
struct Cell {
  middle: vec2f,
  corner: vec2f,
}

// The mesh is `draw.range.xy` cells across and down, and stops short of each edge by `inset` cells.
fn cellOfQuad(vertex: Vertex, inset: f32) -> Cell {
  let quad = f32(quadIndex(vertex));
  let row = floor((quad + 0.5) / draw.range.x);
  let first = vec2(quad - row * draw.range.x, row) + inset;
  let span = draw.range.xy + 2.0 * inset;
  return Cell((first + 0.5) / span, (first + quadCorner(vertex)) / span);
}

fn projectCell(vertex: Vertex, field: vec2f, drawn: bool) -> vec4f {
  let spare = f32(quadIndex(vertex)) >= draw.range.x * draw.range.y;
  return vec4(select(vec2(2.0), field * globals.view.xy + globals.view.zw, drawn && !spare), 0.0, 1.0);
}
