import type { IconName } from '../../../content/icons.ts';
import type { ButtonProps } from '../kit/button.tsx';
import { Button, classes, Tip } from '../kit/index.ts';

interface OrderProps extends ButtonProps {
  icon: IconName;
  name: string;
  text: string;
  badge?: number | string;
  /** Read out after the name and the badge, to say what they mean. */
  spoken?: string;
}

export function Order({ name, text, badge, spoken, class: more, children, ...button }: OrderProps) {
  const tip = (
    <Tip title={name} text={text}>
      {children}
    </Tip>
  );
  return (
    <Button class={classes('order', more)} tip={tip} {...button}>
      <span class="order-name">{name}</span>
      {badge !== undefined && <b class="badge">{badge}</b>}
      {spoken && <span class="unseen">{spoken}</span>}
    </Button>
  );
}
