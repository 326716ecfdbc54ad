import {
  autoDetectRenderer,
  Container,
  ImageSource,
  Particle,
  ParticleContainer,
  Rectangle,
  Sprite,
  Texture,
} from 'pixi.js';
import type { Backend } from '../../../src/gpu/renderer.ts';
import { loadArt, mover } from './peers.ts';
import { PICTURES, VIEW, type Workload } from './workload.ts';

type Art = Awaited<ReturnType<typeof loadArt>>;

function looksOf(work: Workload, { image, sprites }: Art) {
  const source = new ImageSource({ resource: image, autoGenerateMipmaps: true, mipmapFilter: 'nearest' });
  const textures = Object.fromEntries(
    PICTURES.map((name) => {
      const { x, y, w, h, left, top, width, height } = sprites[name];
      const defaultAnchor = { x: -left / width, y: -top / height };
      return [name, new Texture({ source, frame: new Rectangle(x, y, w, h), defaultAnchor })];
    }),
  );
  return Array.from({ length: work.count }, (_, at) => ({
    texture: textures[work.pictureOf(at)],
    tint: work.tintOf(at),
  }));
}

/** Only positions are uploaded every frame; the rest follows when the order changes. */
function asParticles(work: Workload, art: Art) {
  const particles = looksOf(work, art).map((look) => {
    const { x: anchorX, y: anchorY } = look.texture.defaultAnchor ?? {};
    return new Particle({ ...look, anchorX, anchorY, scaleX: art.scale, scaleY: art.scale });
  });
  const layer = new ParticleContainer({ particles, dynamicProperties: { position: true } });
  return { layer, move: mover(work, layer.particleChildren, () => layer.update()) };
}

function asSprites(work: Workload, art: Art) {
  const layer = new Container({ isRenderGroup: true });
  for (const look of looksOf(work, art)) layer.addChild(new Sprite({ ...look, scale: art.scale }));
  const move = mover(work, layer.children, () => {
    layer.renderGroup.structureDidChange = true;
  });
  return { layer, move };
}

export async function startPixi(work: Workload, backend: Backend, path: 'particles' | 'sprites'): Promise<void> {
  const preference = backend === 'webgpu' ? 'webgpu' : 'webgl';
  const renderer = await autoDetectRenderer({ ...VIEW, preference, antialias: false, eventFeatures: { move: false } });
  if (renderer.name !== preference) throw new Error(`PixiJS did not start on ${backend}.`);
  document.body.append(renderer.canvas);

  const art = await loadArt(work);
  const { layer, move } = path === 'particles' ? asParticles(work, art) : asSprites(work, art);
  const stage = new Container({ children: [layer], eventMode: 'none' });
  requestAnimationFrame(function frame(nowMs) {
    requestAnimationFrame(frame);
    move(nowMs);
    renderer.render(stage);
  });
}
