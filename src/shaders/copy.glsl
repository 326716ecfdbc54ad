#ifndef VERTEX
void main() {
  fragment = readMap(picture, uv);
}
#endif
