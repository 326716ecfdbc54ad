import type { ComponentChildren } from 'preact';
import type { IconName } from '../../../content/icons.ts';
import type { Refusal } from '../../../content/text.ts';
import { UNLOCKS } from '../../../content/unlocks.ts';
import type { Tool } from '../../game.ts';
import { type ControlName, named } from '../control-names.ts';
import type { Deal, Pricing } from '../deals/deal.ts';
import { DealPrice } from '../deals/deal-button.tsx';
import { useDeal } from '../deals/use-deal.ts';
import { isArmed, toggleTool } from '../field/armed-tool.tsx';
import { classes, Icon, repeats, Tip, useTooltip } from '../kit/index.ts';
import { useCarry } from '../kit/use-carry.ts';
import { game } from '../link.ts';
import { showRefusal } from '../notices/refusals.tsx';
import { refusalText } from '../refusal-text.ts';

const OBSTACLES: Partial<Record<Refusal, string>> = {
  penFull: 'Pen full',
  noCandidate: 'No takers',
  tooManyStructures: 'No room',
  noPad: 'No free pad',
  prerequisite: 'Locked',
  purseFull: 'Purse full',
};

interface Face {
  icon: IconName;
  name: string;
  /** A few words on the card itself. */
  text?: ComponentChildren;
  tip?: ComponentChildren;
  /** Whether its tool is in hand. */
  armed?: boolean;
  /** What dragging it onto the field carries. */
  ware?: Tool;
  class?: string;
  /** By which a lesson finds it. */
  control?: ControlName;
}

interface CardProps extends Face {
  state: Deal['state'] | 'plain';
  /** A count or a level, on the picture. */
  tally?: ComponentChildren;
  /** How much of the foot is filled. */
  percent?: number;
  foot: ComponentChildren;
  opensDialog?: boolean;
  /** What a press does, on a card that is meant to be pressed again. */
  terms?: object;
  onClick(): void;
}

export function Card(props: CardProps) {
  const { icon, name, text, tally, state, percent, foot } = props;
  const { onPointerDown, endsDrag } = useCarry(props.ware);
  return (
    <button
      type="button"
      class={classes('card', state, props.class)}
      aria-pressed={props.armed}
      aria-haspopup={props.opensDialog ? 'dialog' : undefined}
      {...named(props.control)}
      {...useTooltip(props.tip)}
      {...(props.terms && repeats(props.terms))}
      onPointerDown={onPointerDown}
      onClick={(click) => endsDrag(click) || props.onClick()}
    >
      <b class="card-name">{name}</b>
      <span class="card-art">
        <Icon name={icon} />
      </span>
      <span class="card-text">{text}</span>
      {tally && <span class="card-tally">{tally}</span>}
      <span class="card-foot" style={{ '--filled': `${percent ?? 0}%` }}>
        {foot}
      </span>
    </button>
  );
}

function Foot({ deal, done }: { deal: Deal; done: string }) {
  const { state, from, count, percent, refusal } = deal;
  if (state === 'maxed') return <span>{done}</span>;
  if (state === 'locked') {
    return (
      <>
        <Icon name="ui-lock" label="Locked" /> <small>{percent}%</small>
      </>
    );
  }
  return (
    <>
      {count > 1 && <small>×{count}</small>}
      {from && state === 'affordable' && <small>from</small>}
      <DealPrice deal={deal} />
      {state === 'saving' && <small>{percent}%</small>}
      {state === 'blocked' && refusal && <small>{OBSTACLES[refusal]}</small>}
    </>
  );
}

interface OfferCardProps extends Omit<Face, 'ware'> {
  /** One of `DEALS`. */
  deal: Pricing;
  /** Whether a second click, or a held key, buys again while the deal stays the same. */
  repeatable?: boolean;
  tally?(owned: number): ComponentChildren;
  /** What its foot says once there is no more to buy. */
  done?: string;
}

/** Does what a card's deal says. A tool in hand can always be put down. */
export function strike({ refusal, command, tool }: Deal): void {
  if (!command && tool && (!refusal || isArmed(tool))) toggleTool(tool);
  else if (refusal) showRefusal(refusal);
  else if (command) void game.send(command);
}

/** A card for anything with a price. */
export function OfferCard({ deal: pricing, repeatable, tally, done = 'Max', tip, ...face }: OfferCardProps) {
  const deal = useDeal(pricing);
  const hint = deal.lockedBy && UNLOCKS[deal.lockedBy].hint;
  const explanation = (
    <Tip title={face.name}>
      {tip ?? <p>{face.text}</p>}
      {hint && <p class="note">To unlock: {hint}.</p>}
      {deal.refusal && (deal.state === 'blocked' || deal.refusal === 'overCap') && (
        <p class="note">{refusalText(deal.refusal, game.view.peek())}</p>
      )}
    </Tip>
  );
  return (
    <Card
      {...face}
      text={hint ?? face.text}
      ware={deal.state === 'affordable' ? deal.tool : undefined}
      tip={explanation}
      state={deal.state}
      tally={deal.owned > 0 && tally?.(deal.owned)}
      percent={deal.percent}
      terms={repeatable ? deal.command : undefined}
      foot={<Foot deal={deal} done={done} />}
      onClick={() => strike(deal)}
    />
  );
}

export const ownedTally = (owned: number) => (
  <>
    <span class="unseen">Owned </span>
    {owned}
  </>
);

export const levelTally = (level: number) => `Lv ${level}`;
