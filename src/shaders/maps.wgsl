// Light, glow and bending are drawn into maps that lie on the field, so no pan or zoom can make them shimmer.

// From 0 to 1 across the maps and down them.
fn onMap(field: vec2f) -> vec2f {
  return (field - globals.maps.xy) / globals.maps.zw;
}

fn readMap(map: texture_2d<f32>, at: vec2f) -> vec4f {
  return textureSampleLevel(map, smoothly, at, 0.0);
}

// Falls to 0 at the maps' edge, so that nothing is cut off there or smeared beyond it.
fn withinMap(at: vec2f) -> f32 {
  let inside = min(at, 1.0 - at) * globals.maps.zw;
  return saturate(min(inside.x, inside.y) / 40.0 - 0.3);
}

fn peakOf(colour: vec3f) -> f32 {
  return max(colour.r, max(colour.g, colour.b));
}
