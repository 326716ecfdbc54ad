// Medium's glow, laid on only where there is some. The smallest step of the chain says where that is.

VARYING vec2 uv;

// So much is taken off every pixel, which hides the edge of the cells that are left out.
const float FAINTEST = 0.03;

#ifdef VERTEX
void main() {
  Cell cell = cellOfQuad(0.0);
  uv = cell.corner;
  bool glows = peakOf(readMap(second, cell.middle).rgb) * globals.bloom > FAINTEST * 0.45;
  gl_Position = projectCell(globals.maps.xy + uv * globals.maps.zw, glows);
}
#else
void main() {
  fragment = vec4(max(readMap(picture, uv).rgb * globals.bloom - FAINTEST, 0.0), 0.0);
}
#endif
