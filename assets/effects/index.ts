import type { EffectSprite } from '../../src/content/sprites/effects.ts';
import type { Drawing } from '../kit/index.ts';
import { bolt, chip, claws, cocoon, dart, flame, hitStar, icicle, rays, shot, slash, smoke, spore } from './blows.ts';
import { alert, arrow, brokenShield, chest, chevron, dizzy, love, plus, reticle, snore, zoneLabel } from './signs.ts';
import { crack, gooRing, rime, splat, sweep, swirl, web } from './traces.ts';

export const EFFECT_DRAWINGS: Record<EffectSprite, Drawing> = {
  'fx.shot': shot,
  'fx.dart': dart,
  'fx.spore': spore,
  'fx.star': hitStar,
  'fx.slash': slash,
  'fx.claws': claws,
  'fx.bolt': bolt,
  'fx.puff': smoke,
  'fx.chip': chip,
  'fx.flame': flame,
  'fx.icicle': icicle,
  'fx.cocoon': cocoon,
  'fx.rays': rays,
  'fx.splat': splat,
  'fx.crack': crack,
  'fx.web': web,
  'fx.gooRing': gooRing,
  'fx.rime': rime,
  'fx.swirl': swirl,
  'fx.sweep': sweep,
  'fx.reticle': reticle,
  'fx.chevron': chevron,
  'fx.arrow': arrow,
  'fx.alert': alert,
  'fx.snore': snore,
  'fx.dizzy': dizzy,
  'fx.love': love,
  'fx.plus': plus,
  'fx.brokenShield': brokenShield,
  'fx.chest': chest,
  'label.trench': zoneLabel('trench'),
  'label.knoll': zoneLabel('knoll'),
  'label.pen': zoneLabel('pen'),
  'label.nursery': zoneLabel('nursery'),
};
