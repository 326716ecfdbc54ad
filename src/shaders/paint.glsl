// A sprite's pixel. Most of the picture comes through here, and with no GPU every operation counts.

#ifdef VERTEX
void preparePaint(Pose pose) {}
#else
void main() {
  vec4 texel = dressed(textureLod(picture, uv, level));
  fragment = vec4(texel.rgb * gain.rgb + texel.a * bias, texel.a * gain.a);
}
#endif
