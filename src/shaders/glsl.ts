import bloom from './bloom.glsl';
import blur from './blur.glsl';
import common from './common.glsl';
import goo from './goo.glsl';
import ground from './ground.glsl';
import ornate from './ornate.glsl';
import paint from './paint.glsl';
import plain from './plain.glsl';
import pose from './pose.glsl';
import screen from './screen.glsl';
import shine from './shine.glsl';
import sprite from './sprite.glsl';

export const GLSL = { bloom, blur, common, goo, ground, ornate, paint, plain, pose, screen, shine, sprite };
