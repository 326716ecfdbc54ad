import * as Phaser from 'phaser';
import { loadArt, mover } from './peers.ts';
import { PICTURES, VIEW, type Workload } from './workload.ts';

type Art = Awaited<ReturnType<typeof loadArt>>;

/** In a SpriteGPULayer's row, each value is followed by three that would animate it. */
const FLOATS_TO_Y = 4;

function asImages(scene: Phaser.Scene, work: Workload, { sprites, scale }: Art) {
  const layer = scene.add.layer();
  for (let at = 0; at < work.count; at++) {
    const { left, top, width, height } = sprites[work.pictureOf(at)];
    const image = new Phaser.GameObjects.Image(scene, 0, 0, 'atlas', work.pictureOf(at));
    layer.add(
      image
        .setOrigin(-left / width, -top / height)
        .setScale(scale)
        .setTint(work.tintOf(at)),
    );
  }
  return mover(work, layer.list as Phaser.GameObjects.Image[], () => {});
}

/** A Blitter's bobs have no scale of their own, so the camera scales them all, and their places are given to match. */
function asBobs(scene: Phaser.Scene, work: Workload, { scale }: Art) {
  scene.cameras.main.setOrigin(0).setZoom(scale);
  const blitter = scene.add.blitter(0, 0, 'atlas');
  for (let at = 0; at < work.count; at++) blitter.create(0, 0, work.pictureOf(at)).setTint(work.tintOf(at));
  return mover(work, blitter.getRenderList(), () => {}, 1 / scale);
}

/** Members are rows of one buffer: whole rows are written when the order changes, and only places in between. */
function asGpuLayer(scene: Phaser.Scene, work: Workload, { sprites, scale }: Art) {
  const layer = scene.add.spriteGPULayer('atlas', work.count);
  const members = Array.from({ length: work.count }, (_, at) => {
    const { left, top, width, height } = sprites[work.pictureOf(at)];
    const tint = work.tintOf(at);
    layer.addMember({
      frame: work.pictureOf(at),
      ...{ scaleX: scale, scaleY: scale, originX: -left / width, originY: -top / height },
      ...{ tintTopLeft: tint, tintTopRight: tint, tintBottomLeft: tint, tintBottomRight: tint },
    });
    return { x: 0, y: 0, row: Uint32Array.from(layer.getMemberData(at) ?? []) };
  });
  const move = mover(work, members, () => {
    for (let at = 0; at < work.count; at++) layer.patchMember(at, members[at].row);
  });
  const stride = layer.getDataByteSize() / 4;
  return (nowMs: number) => {
    move(nowMs);
    const floats = layer.submitterNode.instanceBufferLayout.buffer.viewF32 as Float32Array;
    for (let at = 0; at < work.count; at++) {
      floats[at * stride] = members[at].x;
      floats[at * stride + FLOATS_TO_Y] = members[at].y;
    }
    layer.setAllSegmentsNeedUpdate();
  };
}

const PATHS = { images: asImages, blitter: asBobs, gpuLayer: asGpuLayer };

export async function startPhaser(work: Workload, path: keyof typeof PATHS): Promise<void> {
  const art = await loadArt(work);
  // Phaser makes mipmaps only for sides that are powers of two.
  const side = (pixels: number) => 2 ** Math.ceil(Math.log2(pixels));
  const atlas = Object.assign(document.createElement('canvas'), {
    width: side(art.image.width),
    height: side(art.image.height),
  });
  atlas.getContext('2d')?.drawImage(art.image, 0, 0);

  return new Promise((started) => {
    function create(this: Phaser.Scene): void {
      const texture = this.textures.addCanvas('atlas', atlas);
      for (const name of PICTURES) {
        const { x, y, w, h } = art.sprites[name];
        texture?.add(name, 0, x, y, w, h);
      }
      this.events.on('update', PATHS[path](this, work, art));
      started();
    }
    new Phaser.Game({
      ...VIEW,
      type: Phaser.WEBGL,
      banner: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false },
      // One unit is fastest, but a SpriteGPULayer keeps its frames in a second, and silently draws nothing without it.
      render: { antialiasGL: false, mipmapFilter: 'LINEAR_MIPMAP_NEAREST', maxTextures: path === 'gpuLayer' ? 2 : 1 },
      scene: { create },
    });
  });
}
