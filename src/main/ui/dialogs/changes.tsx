import { Icon } from '../kit/index.ts';

/** What a new life takes away, and what it leaves. */
export function Changes({ resets, stays }: { resets: string; stays: string }) {
  return (
    <ul class="entries columns">
      <li>
        <Icon name="ui-restock" />
        <div>
          <b>What resets</b>
          <p>{resets}</p>
        </div>
      </li>
      <li>
        <Icon name="ui-check" />
        <div>
          <b>What stays</b>
          <p>{stays}</p>
        </div>
      </li>
    </ul>
  );
}
