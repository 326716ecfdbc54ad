// A mesh over part of the field, of which only some cells are drawn: the rest cost no pixels.
#ifdef VERTEX
// Both run from 0 to 1 over the mesh.
struct Cell {
  vec2 middle;
  vec2 corner;
};

// The mesh is `draw.range.xy` cells across and down, and stops short of each edge by `inset` cells.
Cell cellOfQuad(float inset) {
  float quad = float(quadIndex());
  float row = floor((quad + 0.5) / draw.range.x);
  vec2 first = vec2(quad - row * draw.range.x, row) + inset;
  vec2 span = draw.range.xy + 2.0 * inset;
  return Cell((first + 0.5) / span, (first + quadCorner()) / span);
}

vec4 projectCell(vec2 field, bool drawn) {
  bool spare = float(quadIndex()) >= draw.range.x * draw.range.y;
  return vec4(drawn && !spare ? field * globals.view.xy + globals.view.zw : vec2(2.0), 0.0, 1.0);
}
#endif
