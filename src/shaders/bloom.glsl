// Lays the blurred light over the picture. It is blended as a screen, so bright grass gains little and never clips.

#ifndef VERTEX
void main() {
  fragment = vec4(lightAt(uv) * globals.bloom, 0.0);
}
#endif
