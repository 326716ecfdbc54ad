import { useState } from 'preact/hooks';
import { CHALLENGE_WORDS, PRIZE_WORDS } from '../../../content/honours/challenge-words.ts';
import { CHALLENGE_IDS, CHALLENGES, type ChallengeId } from '../../../content/honours/challenges.ts';
import { MEDAL_IDS } from '../../../content/honours/medals.ts';
import { MAPS } from '../../../content/maps/catalogue/index.ts';
import { STANDING_ORDERS } from '../../../content/prizes.ts';
import { counted } from '../format.ts';
import { classes, Dialog, Icon, SwitchRow } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import { mapPicture } from '../map-picture.ts';
import { useLoaded } from '../saves/parts.tsx';
import type { ScreenProps } from '../screens.ts';
import { type Attempt, keptAttempt } from './attempts.ts';
import { MapMedals, MedalKey } from './medals.tsx';
import { StartCard } from './start-card.tsx';

function Card({ id, kept, choose }: { id: ChallengeId; kept?: Attempt | null; choose(): void }) {
  const { medals, won } = useView(({ rewards }) => ({
    medals: rewards.medals.length,
    won: rewards.challengesWon.includes(id),
  }));
  const { name, blurb, icon } = CHALLENGE_WORDS[id];
  const { opensAt, prize, map } = CHALLENGES[id];
  const locked = medals < opensAt;
  const waits = kept?.id === id && `Waits at wave ${kept.wave}`;
  const standing = locked ? `Opens at ${counted(opensAt, 'medal')}` : waits || (won && 'Won');
  return (
    <button
      type="button"
      class={classes('challenge-card', won && 'won')}
      disabled={locked}
      aria-haspopup="dialog"
      onClick={choose}
    >
      <img class="challenge-map" src={mapPicture(map)} alt="" />
      <Icon name={icon} />
      <b>{name}</b>
      <span class="challenge-blurb">{blurb}</span>
      <span class="challenge-for">
        <Icon name="ui-trophy" label="Prize:" /> {PRIZE_WORDS[prize].name}
      </span>
      {standing && (
        <span class="challenge-standing">
          <Icon name={locked ? 'ui-lock' : waits ? 'ui-pause' : 'ui-check'} /> {standing}
        </span>
      )}
    </button>
  );
}

function StandingOrders() {
  const { prizes, given } = useView(({ rewards }) => ({ prizes: rewards.prizes, given: rewards.standingOrders }));
  const orders = STANDING_ORDERS.filter((order) => prizes.includes(order));
  if (orders.length === 0) return null;
  return (
    <>
      <h3>Standing orders</h3>
      {orders.map((order) => (
        <div key={order}>
          <SwitchRow
            label={PRIZE_WORDS[order].name}
            value={given.includes(order)}
            onChange={(on) => game.send({ type: 'standingOrder', order, on })}
          />
          <p class="quiet">{PRIZE_WORDS[order].blurb}</p>
        </div>
      ))}
    </>
  );
}

export function Challenges({ close }: ScreenProps) {
  const { medals, maps } = useView((view) => ({ medals: view.rewards.medals.length, maps: view.prestige.maps }));
  const kept = useLoaded(keptAttempt);
  const [chosen, choose] = useState<ChallengeId | null>(null);
  const tally = (
    <span class="medal-count">
      <Icon name="medal-gold" label="Medals:" /> {medals}/{MEDAL_IDS.length}
    </span>
  );
  return (
    <>
      <Dialog title="Challenges" icon="ui-trophy" size="large" aside={tally} onClose={close}>
        <StandingOrders />
        <p>
          A challenge changes one rule, takes about twenty minutes, and wins your ranch something for good. Medals open
          more.
        </p>
        <div class="challenge-cards">
          {CHALLENGE_IDS.map((id) => (
            <Card key={id} id={id} kept={kept} choose={() => choose(id)} />
          ))}
        </div>
        <h3>Medals</h3>
        <MedalKey />
        <div class="challenge-cards">
          {maps.map((map) => (
            <div key={map}>
              <b>{MAPS[map].name}</b>
              <MapMedals map={map} />
            </div>
          ))}
        </div>
      </Dialog>
      {chosen && kept !== undefined && <StartCard id={chosen} kept={kept} close={() => choose(null)} />}
    </>
  );
}
