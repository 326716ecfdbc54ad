import afterglow from './afterglow.glsl';
import bend from './bend.glsl';
import cells from './cells.glsl';
import common from './common.glsl';
import compose from './compose.glsl';
import copy from './copy.glsl';
import flow from './flow.glsl';
import gleam from './gleam.glsl';
import goo from './goo.glsl';
import ground from './ground.glsl';
import halo from './halo.glsl';
import jelly from './jelly.glsl';
import light from './light.glsl';
import lit from './lit.glsl';
import litGround from './lit-ground.glsl';
import maps from './maps.glsl';
import ornate from './ornate.glsl';
import paint from './paint.glsl';
import plain from './plain.glsl';
import pose from './pose.glsl';
import ready from './ready.glsl';
import resample from './resample.glsl';
import screen from './screen.glsl';
import shine from './shine.glsl';
import sprite from './sprite.glsl';
import tiles from './tiles.glsl';
import undressed from './undressed.glsl';
import unlit from './unlit.glsl';

export const GLSL = {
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
