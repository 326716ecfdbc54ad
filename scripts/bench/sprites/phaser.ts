import * as Phaser from 'phaser';
import { loadArt, mover } from './peers.ts';
import { PICTURES, VIEW, type Workload } from './workload.ts';

type Art = Awaited<ReturnType<typeof loadArt>>;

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

export async function startPhaser(work: Workload, path: 'images' | 'blitter'): Promise<void> {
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
      this.events.on('update', path === 'images' ? asImages(this, work, art) : asBobs(this, work, art));
      started();
    }
    new Phaser.Game({
      ...VIEW,
      type: Phaser.WEBGL,
      banner: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false },
      render: { antialiasGL: false, mipmapFilter: 'LINEAR_MIPMAP_NEAREST', maxTextures: 1 },
      scene: { create },
    });
  });
}
