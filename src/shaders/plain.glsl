// Plain shapes: shadows, glows, rings, bars and trails are one formula, a rim round a fill with a soft core,
// whose terms come from src/gpu/shapes.ts. It has no branch, as a software renderer would run every arm of one.

VARYING vec2 point;
flat VARYING vec2 radii;
flat VARYING vec4 rim;
flat VARYING vec4 fill;
flat VARYING vec4 core;
flat VARYING vec4 form; // is a box, the core's hardness, the rim's width in pixels, where the fill ends

#ifdef VERTEX
// A term is so much tint, so much white and so much of the shade colour, covering so much.
vec4 ink(vec4 term, ShapeQuad quad) {
  return vec4(term.x * quad.tint + term.y + term.z * vec3(0.06, 0.1, 0.17), term.w) * quad.opacity;
}

void main() {
  Pose pose = poseOfQuad();
  ShapeQuad quad = shapeQuad(pose);
  vec4 outline = tables[quad.styleRow + 1]; // is a box, hardness, rim as a share of the radius, rim by stroke
  vec4 uses = tables[quad.styleRow + 2]; // value fades the fill, value ends the fill, is half a shape
  float value = pose.instance.value;
  gl_Position = quad.position;
  radii = quad.extent.zw;
  point = vec2(mix(quad.extent.x, quad.extent.x * 0.5 + 0.5, uses.z), quad.extent.y);
  rim = ink(tables[quad.styleRow + 3], quad);
  fill = ink(tables[quad.styleRow + 4], quad) * mix(1.0, value, uses.x);
  core = ink(tables[quad.styleRow + 5], quad);
  float rimWidth = outline.z * radii.y + outline.w * pose.instance.stroke * globals.pixelsPerUnit;
  form = vec4(outline.xy, rimWidth, mix(2.0, (value * 2.0 - 1.0) * (1.0 - rimWidth / radii.x), uses.y));
}
#else
void main() {
  float depth = mix(ellipseDepth(point, radii), boxDepth(point, radii), form.x);
  float filled = saturate(min(depth - form.z, (form.w - point.x) * radii.x) + 0.5);
  float soft = saturate((1.0 - dot(point, point)) * form.y);
  fragment = (mix(rim, fill, filled) + core * soft * soft) * saturate(depth + 0.5);
}
#endif
