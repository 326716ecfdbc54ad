import { warn, warnings } from '../../game.ts';
import { Button, Icon } from '../kit/index.ts';

export function Warnings() {
  return Object.entries(warnings.value).map(([topic, message]) => (
    <div key={topic} class="notice warning">
      <Icon name="ui-info" />
      <p role="alert">{message}</p>
      <Button icon="ui-close" aria-label="Dismiss" onClick={() => warn(topic, null)} />
    </div>
  ));
}
