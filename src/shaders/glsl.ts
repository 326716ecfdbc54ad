import bloom from './bloom.glsl';
import blur from './blur.glsl';
import common from './common.glsl';
import ground from './ground.glsl';
import ornate from './ornate.glsl';
import plain from './plain.glsl';
import pose from './pose.glsl';
import screen from './screen.glsl';
import sprite from './sprite.glsl';

export const GLSL = { bloom, blur, common, ground, ornate, plain, pose, screen, sprite };
