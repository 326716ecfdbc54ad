import { breedName } from '../../../content/breeds.ts';
import { familyOf } from '../../../content/entities.ts';
import { type Genome, PLAIN, strainsOf } from '../../../content/genomes.ts';
import { middleOf } from '../../../content/geometry.ts';
import { areaAround } from '../../../content/maps/shapes.ts';
import { nextRecruitOrder, recruitsText, spareBanner, squadName, standingSquads } from '../../banners.ts';
import { cameraOrders } from '../../camera/state.ts';
import { selection, type Tool } from '../../game.ts';
import { studOfPick } from '../../studs.ts';
import { bannerIcon } from '../banner-icon.ts';
import { named } from '../control-names.ts';
import { counted } from '../format.ts';
import { announce, Button, classes, Icon, repeats, Tip } from '../kit/index.ts';
import { useCarry } from '../kit/use-carry.ts';
import { game, useView } from '../link.ts';
import { visitPen } from '../pen-visit.ts';
import { isArmed, toggleTool } from './armed-tool.tsx';
import { Order } from './order.tsx';

const SPARE_TEXT = 'Plant it on a path, in front of an outpost. A share of every squad goes to hold it.';
const SQUAD_TEXT = 'Drag its banner to move it, or back here to furl it. Slimes dropped on the banner join.';

async function enlist(ids: number[], squad: number): Promise<void> {
  if ((await game.send({ type: 'enlist', ids, squad })).ok) selection.value = [];
}

/** Says whether it was out of view. */
function goToSquad(squad: number): boolean {
  const { ids, at } = game.view.peek().army.banners[squad];
  const members = game.picks().filter(({ id }) => ids.includes(id));
  const place = at ?? (members.length > 0 ? middleOf(areaAround(members)) : null);
  return place !== null && cameraOrders.bringIntoView(place);
}

interface BannerProps {
  squad: number;
  /** Null for a spare banner. */
  count: number | null;
  genome?: Genome;
}

function Banner({ squad, count, genome = PLAIN }: BannerProps) {
  const banner: Tool = { type: 'flag', squad };
  const { onPointerDown, endsDrag } = useCarry(banner);
  const spare = count === null;
  const strains = strainsOf(genome);
  const breed = strains.length > 0 ? `, ${breedName(genome)}` : '';
  const title = spare ? 'Split off a squad' : `${squadName(squad)}, ${counted(count, 'slime')}${breed}`;

  function press(click: MouseEvent): void {
    if (endsDrag(click)) return;
    const { herd } = game.view.peek();
    const stud = studOfPick(herd, selection.peek()[0]);
    const slimes = game.picks().filter(({ kind }) => familyOf(kind) === 'slime');
    const ids = selection.peek().filter((id) => slimes.some((slime) => slime.id === id));
    // Leading has a price, so a press only brings up the card that shows it.
    if (stud && !spare) visitPen({ at: 'paddock', studs: [stud.id], squad });
    else if (ids.length > 0 && !spare) void enlist(ids, squad);
    else if (spare || isArmed(banner) || !goToSquad(squad)) toggleTool(banner);
  }

  return (
    <Button
      class={classes('order banner', spare && 'spare')}
      icon={bannerIcon(squad)}
      data-squad={squad}
      {...named(spare ? 'spareBanner' : undefined)}
      aria-label={title}
      aria-pressed={isArmed(banner)}
      tip={<Tip title={title} text={spare ? SPARE_TEXT : SQUAD_TEXT} />}
      onPointerDown={onPointerDown}
      onClick={press}
    >
      {spare ? 'Split' : <b class="heads">{count}</b>}
      {strains.length > 0 && (
        <span class="worn">
          {strains.map((strain) => (
            <Icon key={strain} name={`strain-${strain}`} />
          ))}
        </span>
      )}
    </Button>
  );
}

function Recruits() {
  const squad = useView((view) => view.army.recruitTo);
  async function press(): Promise<void> {
    const order = nextRecruitOrder(game.view.peek().army);
    if ((await game.send(order)).ok) announce(recruitsText(order.squad));
  }
  return (
    <Button
      class="order recruits"
      icon="slime-rancher"
      {...repeats()}
      aria-label={recruitsText(squad)}
      tip={<Tip title={recruitsText(squad)} text="Press to send them to the next squad." />}
      onClick={press}
    >
      {squad !== null && <Icon name={bannerIcon(squad)} />}
      Recruits
    </Button>
  );
}

/** The squads, one spare banner, and the orders that concern them all. */
export function BannerStrip() {
  const { squads, spare, recruits } = useView(({ army, herd, horde }) => ({
    recruits: horde === null,
    squads: standingSquads(army).map((squad) => ({
      squad,
      count: army.banners[squad].count,
      genome: herd.squads[squad].worn.genome,
    })),
    spare: spareBanner(army),
  }));
  return (
    <>
      {squads.map((one) => (
        <Banner key={one.squad} {...one} />
      ))}
      {spare !== undefined && <Banner key={spare} squad={spare} count={null} />}
      {squads.length > 1 && (
        <>
          <Order
            icon="ui-merge"
            name="Balance"
            text="Even out the squads, kind by kind."
            onClick={() => game.send({ type: 'balance' })}
          />
          {recruits && <Recruits />}
        </>
      )}
    </>
  );
}
