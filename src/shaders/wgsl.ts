import bloom from './bloom.wgsl';
import blur from './blur.wgsl';
import common from './common.wgsl';
import goo from './goo.wgsl';
import ground from './ground.wgsl';
import ornate from './ornate.wgsl';
import paint from './paint.wgsl';
import plain from './plain.wgsl';
import pose from './pose.wgsl';
import screen from './screen.wgsl';
import shine from './shine.wgsl';
import sprite from './sprite.wgsl';

export const WGSL = { bloom, blur, common, goo, ground, ornate, paint, plain, pose, screen, shine, sprite };
