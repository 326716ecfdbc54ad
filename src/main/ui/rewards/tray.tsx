import { FUSIONS, fusionsAmong, unfused } from '../../../content/fusions.ts';
import { KEYSTONES } from '../../../content/keystones.ts';
import { OATHS } from '../../../content/oaths.ts';
import { RELICS } from '../../../content/relics.ts';
import { HeroButton } from '../hero/buttons.tsx';
import { Button, Icon, Tip, Tooltip } from '../kit/index.ts';
import { useView } from '../link.ts';
import { openScreen } from '../screens.ts';
import { HerdButton } from './herd.tsx';

/** In the dock: the hero, the herd, and the Pedlar while he waits. */
export function Tray() {
  const { here, waiting } = useView(({ rewards: { pedlar } }) => ({ here: pedlar.here, waiting: pedlar.waiting }));
  return (
    <>
      <HeroButton />
      <HerdButton />
      {here && (
        <Button
          tone={waiting > 0 ? 'gold' : undefined}
          class="tray-pedlar"
          aria-label="Visit the Pedlar"
          aria-haspopup="dialog"
          onClick={() => openScreen('pedlar')}
        >
          <Icon name="ui-pedlar" />
          {waiting > 1 && <b class="badge">{waiting}</b>}
          {waiting === 0 && <b class="badge">?</b>}
        </Button>
      )}
    </>
  );
}

/** The run's keystone, Oaths and relics, where the panel's strip has room for them. */
export function Held() {
  const { relics, oaths, keystone } = useView(({ rewards, prestige }) => ({
    relics: rewards.relics,
    oaths: rewards.oaths ?? [],
    keystone: prestige.keystone,
  }));
  return (
    <div class="held-all">
      {keystone && (
        <Tooltip
          class="held"
          tip={
            <Tip title={KEYSTONES[keystone].name} text={KEYSTONES[keystone].blurb}>
              <p class="curse">{KEYSTONES[keystone].cost}</p>
            </Tip>
          }
        >
          <Icon name={`keystone-${keystone}`} label={KEYSTONES[keystone].name} />
        </Tooltip>
      )}
      {oaths.map((id) => (
        <Tooltip
          key={id}
          class="held"
          tip={<Tip title={OATHS[id].name} text={`${OATHS[id].blurb} ${OATHS[id].gain}.`} />}
        >
          <Icon name={`oath-${id}`} label={OATHS[id].name} />
        </Tooltip>
      ))}
      {fusionsAmong(relics).map((id) => {
        const { name, blurb, of } = FUSIONS[id];
        const tip = (
          <Tip title={name} text={blurb}>
            {of.map((part) => (
              <p key={part} class="note">
                <b>{RELICS[part].name}.</b> {RELICS[part].blurb} {RELICS[part].curse}
              </p>
            ))}
          </Tip>
        );
        return (
          <Tooltip key={id} class="held" tip={tip}>
            <Icon name={`fusion-${id}`} label={name} />
          </Tooltip>
        );
      })}
      {unfused(relics).map((id) => {
        const { name, blurb, curse } = RELICS[id];
        const tip = (
          <Tip title={name} text={blurb}>
            {curse && <p class="curse">{curse}</p>}
          </Tip>
        );
        return (
          <Tooltip key={id} class={curse ? 'held cursed' : 'held'} tip={tip}>
            <Icon name={`relic-${id}`} label={name} />
          </Tooltip>
        );
      })}
    </div>
  );
}
