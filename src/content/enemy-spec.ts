import type { Described } from './catalogue.ts';

export interface Arrival {
  fromWave: number;
  /** The biome whose own it is. Until the victory wave it comes in no other. */
  world?: number;
  /** How often it is drawn, against the others that have arrived. */
  weight: number;
}

/** How an enemy carries itself, and how it goes. */
export interface EnemyLook {
  gait: 'scuttle' | 'hop' | 'lumber' | 'bob' | 'flutter';
  ticksPerFrame: number;
  /** From its feet to the top of its picture. */
  height: number;
  /** From its feet to the middle of what plates would cover, and half the width of that. Most need not say. */
  torso?: readonly [x: number, y: number, halfWidth: number];
  death: 'splat' | 'fade' | 'topple' | 'shrink' | 'burst';
  remains: 'drops' | 'chips' | 'smoke';
  /** Of what flies out of it. */
  colour: number;
}

export interface EnemySpec<Behaviour = string, Voice = string> extends Described {
  hp: number;
  damage: number;
  speed: number;
  essence: number;
  radius: number;
  /** Healers, snipers and hatchers: what "support first" looks for. */
  support: boolean;
  /** Null for one that is never drawn for a wave: it is counted into it, summoned, or a boss. */
  arrives: Arrival | null;
  /** The compiler asks the rules, and the sound, for each name that an entry uses. Entries may share them. */
  behaviour: Behaviour;
  voice: Voice;
  look: EnemyLook;
  boss?: true;
  /** It comes this many at a time. No wave makes it tougher, and none is a champion. */
  pack?: number;
  /** It cannot be targeted until it is marked, is brushed against or strikes. */
  hidden?: true;
  /** It always has that trait. */
  armoured?: true;
  /** It breaks any barrier or obstacle that it passes. Every boss does. */
  smashes?: true;
  /** It passes over water, walls and barriers. */
  flies?: true;
  /** It looks like a boss, and so does not shrink with the crowd either. */
  decoy?: true;
}
