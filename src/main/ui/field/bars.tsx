import type { ComponentChildren } from 'preact';
import { syncMark } from '../../hosted.ts';
import { classes } from '../kit/classes.ts';
import { useView } from '../link.ts';
import { AbilityBar } from './ability-bar.tsx';
import { Warnings } from './alerts.tsx';
import { ToolInHand } from './armed-tool.tsx';
import { Orders } from './orders.tsx';
import { SideRunChip } from './side-run-chip.tsx';
import { StatusChips } from './status-chips.tsx';

interface BarsProps {
  /** What the player is working towards. A phone shows it while there is no message. */
  goal?: ComponentChildren;
  /** The most urgent first: the bar shows one, or two where it is wide. */
  messages?: ComponentChildren;
  /** What is in force, and what comes next. */
  next?: ComponentChildren;
  /** About the program and not the game. They are read whole, so they take their room from the field. */
  notices?: ComponentChildren;
  /** This kind of game's own buttons in the dock. */
  orders?: ComponentChildren;
  /** Whatever has a cell of its own in the layout. */
  children?: ComponentChildren;
}

/** The news bar and the dock, which every kind of game fills in its own way. None of it lies on the field. */
export function Bars({ goal, messages, next, notices, orders, children }: BarsProps) {
  const opened = useView((view) => view.site.stage > 0 || view.horde !== null);
  return (
    <div class={classes('overlays', opened && 'opened')}>
      <div class="news-bar">
        <div class="news">
          {goal}
          <div class="messages">
            <ToolInHand />
            {messages}
          </div>
        </div>
        <div class="marks">
          <SideRunChip />
          {syncMark.value && <span class="tag dim">{syncMark}</span>}
        </div>
        <div class="next">
          <StatusChips />
          {next}
        </div>
      </div>
      <div class="notices">
        <Warnings />
        {notices}
      </div>
      {children}
      <div class="dock">
        <AbilityBar />
        <Orders>{orders}</Orders>
      </div>
    </div>
  );
}
