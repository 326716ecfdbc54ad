import { useEffect, useRef, useState } from 'preact/hooks';
import { CABINET_PRIZES, type CabinetId } from '../../../../content/arcade.ts';
import { COSMETICS } from '../../../../content/wardrobe.ts';
import { padInUse } from '../../../pad.ts';
import { CosmeticPicture } from '../../kit/cosmetic.tsx';
import { Button, Dialog, Icon, Progress, pulse } from '../../kit/index.ts';
import { game, useView } from '../../link.ts';
import { WearHat } from '../wear-hat.tsx';
import { CABINETS, type CabinetGame, type Standing } from './kit/cabinets.ts';
import { burst, find, headline } from './kit/juice.ts';
import { hear } from './kit/sound.ts';

const AT_FIRST: Standing = { score: 0, stage: 1, over: false };
/** The last blow is seen, and a last frantic press does not start another game. */
const CLOSING_MS = 900;

export const points = (score: number): string => score.toLocaleString('en-GB');
const anySeed = (): number => Math.floor(Math.random() * 2 ** 32);

export function Prize({ id, score }: { id: CabinetId; score: number }) {
  const [goal, prize] = CABINET_PRIZES[id];
  const { name } = COSMETICS[prize];
  return (
    <span class="arcade-prize">
      <CosmeticPicture id={prize} />
      <span>
        {score >= goal ? `${name}: won!` : `${name} at ${points(goal)}`}
        <span aria-hidden="true">
          <Progress share={Math.min(1, score / goal)} label={name} tone={score >= goal ? 'green' : 'gold'} />
        </span>
      </span>
    </span>
  );
}

/** Holds the highest score so far, and reports it whenever it might otherwise be lost. */
function useBest(id: CabinetId) {
  const best = useView(({ cellar }) => cellar.bests[id]);
  const scores = useRef({ sent: best, top: best }).current;
  function report(): void {
    if (scores.top <= scores.sent) return;
    scores.sent = scores.top;
    void game.send({ type: 'arcadeScore', cabinet: id, score: scores.top });
  }
  useEffect(() => {
    document.addEventListener('visibilitychange', report);
    return () => {
      document.removeEventListener('visibilitychange', report);
      report();
    };
  }, []);
  function keep(score: number): void {
    scores.top = Math.max(scores.top, score);
  }
  return { report, top: () => scores.top, keep };
}

export function Cabinet({
  id,
  Game,
  rules,
  controls,
  padControls,
  close,
}: CabinetGame & { id: CabinetId; close(): void }) {
  const { report, top, keep } = useBest(id);
  const [round, setRound] = useState(() => ({ count: 0, seed: anySeed(), toBeat: top() }));
  const [card, setCard] = useState<'opening' | 'closing' | null>('opening');
  const [{ score, stage, over }, show] = useState(AT_FIRST);
  const [goal, prize] = CABINET_PRIZES[id];
  const best = Math.max(round.toBeat, score);
  const winsPrize = round.toBeat < goal && score >= goal;
  // Once the best is passed it only repeats the score, so the next thing to aim at takes its place.
  const chasesPrize = score >= round.toBeat && score < goal;

  useEffect(() => (find(card ? '.arcade-card footer .button' : '[data-lead]') as HTMLElement | null)?.focus(), [card]);
  useEffect(() => pulse(find('.arcade-score') ?? null), [score]);
  useEffect(report, [stage, over, winsPrize]);
  useEffect(() => {
    if (!winsPrize) return;
    hear('prize');
    headline(`You win the ${COSMETICS[prize].name}!`, '#8cffb0');
    burst(find('.playfield'), 'var(--gold)', 24);
  }, [winsPrize]);
  useEffect(() => {
    if (!over) return;
    const timer = setTimeout(() => {
      hear(score > round.toBeat ? 'stage' : 'over');
      setCard('closing');
    }, CLOSING_MS);
    return () => clearTimeout(timer);
  }, [over]);

  function again(): void {
    setRound({ count: round.count + 1, seed: anySeed(), toBeat: best });
    show(AT_FIRST);
    setCard(null);
  }

  const figures = (
    <dl class="arcade-figures">
      <div>
        <dt>Stage</dt>
        <dd>{stage}</dd>
      </div>
      <div>
        <dt>Score</dt>
        <dd class="arcade-score">{points(score)}</dd>
      </div>
      <div>
        <dt>{chasesPrize ? 'Prize' : 'Best'}</dt>
        <dd>{points(chasesPrize ? goal : best)}</dd>
      </div>
    </dl>
  );
  return (
    <Dialog title={CABINETS[id].name} class={`cabinet cabinet-${id}`} aside={figures} onClose={close}>
      <div class="arcade-screen" inert={card !== null}>
        <Game key={round.count} seed={round.seed} playing={card === null} keep={keep} show={show} />
      </div>
      <div class="juice" aria-hidden="true" />
      {card && (
        <div class="arcade-card box">
          {card === 'opening' ? (
            <>
              <ul>
                {rules.map(([icon, text]) => (
                  <li key={icon}>
                    <Icon name={icon} />
                    {text}
                  </li>
                ))}
              </ul>
              <p class="quiet">{padInUse.value ? padControls : controls}</p>
            </>
          ) : (
            <p id="arcade-result" class="arcade-result">
              <b>{score > round.toBeat ? 'A new best!' : 'Game over'}</b>
              <strong>{points(score)}</strong> at stage {stage}
              {winsPrize && `. The ${COSMETICS[prize].name} is in your wardrobe.`}
            </p>
          )}
          {winsPrize && <WearHat hat={prize} />}
          <footer>
            <Prize id={id} score={best} />
            <Button
              tone="gold"
              icon="ui-play"
              aria-details={over ? 'arcade-result' : undefined}
              onClick={over ? again : () => setCard(null)}
            >
              {over ? 'Another go' : 'Play'}
            </Button>
          </footer>
        </div>
      )}
    </Dialog>
  );
}
