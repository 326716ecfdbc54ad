// The table of tiles (src/gpu/tiles.ts), and the mesh of the ground's own.

@group(0) @binding(4) var<uniform> tiles: array<vec4f, TILE_ROWS>;

// Its place in clip space, and in the texture of tiles, which is `draw.range.zw` slots across and down.
// A tile is `draw.range.xy` cells, since the ground's light is worked out at vertices.
fn groundTileVertex(vertex: Vertex) -> vec4f {
  let cells = vec2u(draw.range.xy);
  let slots = vec2u(draw.range.zw);
  let quad = quadIndex(vertex);
  let slot = quad / (cells.x * cells.y);
  let tile = tiles[u32(GROUND_TILE_FIRST_ROW) + slot]; // column, row, is used, its side in field units
  let corner = (vec2f(vec2(quad, quad / cells.x) % cells) + quadCorner(vertex)) / draw.range.xy;
  var field = (tile.xy + corner) * tile.w;
  // The whole painting slides its reads for parallax. A tile has nothing beyond its edge to read, so it moves instead.
  field.x -= saturate((globals.horizonY - field.y) / 90.0) * globals.parallax;
  let inSlot = mix(vec2(GROUND_TILE_GUTTER_TEXELS), vec2(GROUND_TILE_SLOT_TEXELS - GROUND_TILE_GUTTER_TEXELS), corner);
  let uv = (vec2f(vec2(slot % slots.x, slot / slots.x)) + inSlot / GROUND_TILE_SLOT_TEXELS) / draw.range.zw;
  return vec4(select(vec2(2.0), field * globals.view.xy + globals.view.zw, slot < slots.x * slots.y), uv);
}
