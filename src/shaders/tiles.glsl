// The table of tiles (src/gpu/tiles.ts), and the mesh of the ground's own.

#ifdef VERTEX
layout(std140) uniform Tiles {
  vec4 tiles[TILE_ROWS];
};

// Its place in clip space, and in the texture of tiles, which is `draw.range.zw` slots across and down.
// A tile is `draw.range.xy` cells, since the ground's light is worked out at vertices.
vec4 groundTileVertex() {
  ivec2 cells = ivec2(draw.range.xy);
  ivec2 slots = ivec2(draw.range.zw);
  int quad = quadIndex();
  int slot = quad / (cells.x * cells.y);
  vec4 tile = tiles[int(GROUND_TILE_FIRST_ROW) + slot]; // column, row, is used, its side in field units
  vec2 corner = (vec2(ivec2(quad, quad / cells.x) % cells) + quadCorner()) / draw.range.xy;
  vec2 field = (tile.xy + corner) * tile.w;
  // The whole painting slides its reads for parallax. A tile has nothing beyond its edge to read, so it moves instead.
  field.x -= saturate((globals.horizonY - field.y) / 90.0) * globals.parallax;
  vec2 inSlot = mix(vec2(GROUND_TILE_GUTTER_TEXELS), vec2(GROUND_TILE_SLOT_TEXELS - GROUND_TILE_GUTTER_TEXELS), corner);
  vec2 uv = (vec2(slot % slots.x, slot / slots.x) + inSlot / GROUND_TILE_SLOT_TEXELS) / draw.range.zw;
  return vec4(slot < slots.x * slots.y ? field * globals.view.xy + globals.view.zw : vec2(2.0), uv);
}
#endif
