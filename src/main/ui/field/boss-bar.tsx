import { BOSSES } from '../../../content/bosses.ts';
import { ENEMIES } from '../../../content/enemies.ts';
import { enemyIcon } from '../../enemy-icon.ts';
import { percentOf } from '../format.ts';
import { classes, health, Icon, Progress } from '../kit/index.ts';
import { useView } from '../link.ts';
import { ArenaLine } from './arena-line.tsx';
import { WardLine } from './ward-line.tsx';

export function BossWarning() {
  const warning = useView(({ wave }) =>
    wave.phase === 'warning' && wave.boss ? { kind: wave.boss, seconds: Math.ceil(wave.secondsLeft) } : null,
  );
  if (!warning) return null;
  return (
    <div class="boss boss-warning box">
      <Icon name={enemyIcon(warning.kind)} class="portrait" />
      <p>
        <b>The {ENEMIES[warning.kind].name} is coming</b> {ENEMIES[warning.kind].blurb}
      </p>
      <b class="seconds">{warning.seconds}</b>
    </div>
  );
}

export function BossBar() {
  const boss = useView(
    ({ boss }) => boss && { ...boss, hp: Math.ceil(boss.hp), shield: Math.ceil(boss.shield * 100) / 100 },
  );
  if (!boss) return null;
  const { name } = ENEMIES[boss.kind];
  const { phases } = BOSSES[boss.kind];
  return (
    <div class={classes('boss box', boss.enraged && 'enraged')}>
      <Icon name={enemyIcon(boss.kind)} class="portrait" />
      <div class="boss-gauge">
        <div class="boss-line">
          <b>{name}</b>
          <span class="phase">{phases[boss.phase].name}</span>
          {boss.enraged && <span class="tag red">Enraged</span>}
          <span class="health">{health(boss.hp, boss.maxHp)}</span>
        </div>
        <div class="boss-health">
          <Progress share={Math.max(0.01, boss.hp / boss.maxHp)} label={`${name}’s health`} tone="red" />
          {phases.slice(1).map(({ from }) => (
            <i key={from} class="notch" style={{ left: `${percentOf(from)}%` }} />
          ))}
        </div>
      </div>
      <div class="boss-notes">
        {boss.arena && <ArenaLine arena={boss.arena} stranded={boss.stranded} />}
        <WardLine />
        {boss.shield > 0 && (
          <div class="boss-shield">
            <span>Shield: income halted</span>
            <Progress share={boss.shield} label="Shield" tone="blue" />
          </div>
        )}
      </div>
    </div>
  );
}
