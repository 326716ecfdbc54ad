import afterglow from './afterglow.wgsl';
import bend from './bend.wgsl';
import cells from './cells.wgsl';
import common from './common.wgsl';
import compose from './compose.wgsl';
import copy from './copy.wgsl';
import flow from './flow.wgsl';
import gleam from './gleam.wgsl';
import goo from './goo.wgsl';
import ground from './ground.wgsl';
import halo from './halo.wgsl';
import jelly from './jelly.wgsl';
import light from './light.wgsl';
import lit from './lit.wgsl';
import litGround from './lit-ground.wgsl';
import maps from './maps.wgsl';
import ornate from './ornate.wgsl';
import paint from './paint.wgsl';
import plain from './plain.wgsl';
import pose from './pose.wgsl';
import ready from './ready.wgsl';
import resample from './resample.wgsl';
import screen from './screen.wgsl';
import shine from './shine.wgsl';
import sprite from './sprite.wgsl';
import tiles from './tiles.wgsl';
import undressed from './undressed.wgsl';
import unlit from './unlit.wgsl';

export const WGSL = {
  jelly,
  undressed,
  afterglow,
  bend,
  cells,
  common,
  compose,
  copy,
  flow,
  gleam,
  goo,
  ground,
  halo,
  light,
  lit,
  litGround,
  maps,
  ornate,
  paint,
  plain,
  pose,
  ready,
  resample,
  screen,
  shine,
  sprite,
  tiles,
  unlit,
};
