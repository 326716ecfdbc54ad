// The light that a sprite's pixel adds to the emissive mask: only its bright parts give any.

#ifdef VERTEX
void preparePaint(Pose pose) {}
#else
void main() {
  vec4 texel = textureLod(picture, uv, level);
  float peak = max(texel.r, max(texel.g, texel.b));
  fragment = vec4(texel.rgb * (peak * peak) * gain.rgb + texel.a * bias, texel.a * gain.a);
}
#endif
