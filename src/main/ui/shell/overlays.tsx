import { syncMark } from '../../hosted.ts';
import { inSandbox } from '../cellar/in-sandbox.ts';
import { crownsInFlight } from '../crowns-in-flight.ts';
import { AbilityBar } from '../field/ability-bar.tsx';
import { Warnings } from '../field/alerts.tsx';
import { BossBar, BossWarning } from '../field/boss-bar.tsx';
import { ComingWave, LastWave, WaveConditions } from '../field/coming-wave.tsx';
import { Orders } from '../field/orders.tsx';
import { PrestigeOffer } from '../field/prestige-offer.tsx';
import { StatusChips } from '../field/status-chips.tsx';
import { Story } from '../field/story.tsx';
import { UpdateOffer } from '../field/update-offer.tsx';
import { OpeningNews } from '../field/valley.tsx';
import { classes } from '../kit/classes.ts';
import { Toasts } from '../kit/toasts.tsx';
import { useView } from '../link.ts';
import { RewardsCorner } from '../rewards/slot.tsx';
import { useLoaded } from '../saves/parts.tsx';
import { SideRunChip } from '../saves/side-run-chip.tsx';
import { ExportReminder } from '../saves/storage-risk.tsx';

function Sandbox() {
  const loaded = useLoaded(() => import('../cellar/terminal/overlays.tsx'));
  return loaded ? <loaded.SandboxOverlays /> : null;
}

/** All that lies over the field. It keeps to the forest and the margins, and only its buttons take taps. */
export const Overlays = () => (inSandbox.value ? <Sandbox /> : <RanchOverlays />);

function RanchOverlays() {
  const clear = crownsInFlight.value;
  const opened = useView((view) => view.site.stage > 0);
  return (
    <div class={classes('overlays', opened && 'opened')}>
      <RewardsCorner />
      <div class="over-top">
        <Warnings />
        {!clear && <ComingWave />}
        <OpeningNews />
        <BossWarning />
        <BossBar />
        <div class="chips">
          <SideRunChip />
          {syncMark.value && <span class="tag dim">{syncMark}</span>}
          {!clear && <LastWave />}
          {!clear && <WaveConditions />}
          <StatusChips />
        </div>
        {!clear && <PrestigeOffer />}
        <UpdateOffer />
        <ExportReminder />
      </div>
      <div class="news">
        <OpeningNews />
        <Story />
        <Toasts />
      </div>
      <AbilityBar />
      <Orders />
    </div>
  );
}
