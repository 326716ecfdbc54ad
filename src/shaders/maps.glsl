// Light, glow and bending are drawn into maps that lie on the field, so no pan or zoom can make them shimmer.

// From 0 to 1 across the maps and down them.
vec2 onMap(vec2 field) {
  return (field - globals.maps.xy) / globals.maps.zw;
}

// WebGL stores a target from the bottom row up.
vec4 readMap(mediump sampler2D map, vec2 at) {
  return textureLod(map, vec2(at.x, 1.0 - at.y), 0.0);
}

// Falls to 0 at the maps' edge, so that nothing is cut off there or smeared beyond it.
float withinMap(vec2 at) {
  vec2 inside = min(at, 1.0 - at) * globals.maps.zw;
  return saturate(min(inside.x, inside.y) / 40.0 - 0.3);
}

float peakOf(vec3 colour) {
  return max(colour.r, max(colour.g, colour.b));
}
