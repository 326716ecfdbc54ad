// What the lights add to the ground: its own paint, times their colour. Being a sum, it can be laid over a backdrop.
// The mesh's vertices are the light map's texels, so a read in the middle of a cell is the mean of its corners.

VARYING vec2 uv;
VARYING vec3 gradient;
VARYING vec3 light;

#ifdef VERTEX
// So much is taken off every vertex, which makes the cells that are left out all but dark.
const float FAINTEST = 0.02;

void main() {
  Cell cell = cellOfQuad(0.5);
  vec2 field = globals.maps.xy + cell.corner * globals.maps.zw;
  bool lit = peakOf(readMap(second, cell.middle).rgb) > FAINTEST * 0.6;
  gl_Position = projectCell(field, lit);
  if (!lit) return;
  uv = (field - globals.ground.xy) / globals.ground.zw;
  float down = (field.y - globals.fieldTop) / globals.fieldHeight;
  gradient = mix(globals.farGround.rgb, globals.nearGround.rgb, saturate(down * 1.5 - 0.2));
  light = max(readMap(second, cell.corner).rgb - FAINTEST, 0.0) * (1.0 - globals.flash.a);
}
#else
void main() {
  vec4 paint = textureLod(picture, uv, 0.0);
  vec3 albedo = paint.rgb + gradient * (1.0 - paint.a);
  // Green stands in for some of the red and blue that grass lacks, or every light on it would look green.
  vec3 lit = light * (albedo + 0.45 * albedo.g + 0.12);
  // It fills a share of the room that the day has left, so bright ground never clips.
  vec3 room = 1.0 - albedo * globals.sun.rgb;
  fragment = vec4(room * lit / (0.8 + 0.5 * lit) + (grainAt(gl_FragCoord.xy) - 0.5) / 255.0, 0.0);
}
#endif
