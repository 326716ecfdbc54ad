import { Toasts } from '../kit/toasts.tsx';
import { RewardsCorner } from '../rewards/slot.tsx';
import { SideRunChip } from '../saves/side-run-chip.tsx';
import { AbilityBar } from './ability-bar.tsx';
import { UpdateOffer, Warnings } from './alerts.tsx';
import { Boons } from './boons.tsx';
import { BossBar, BossWarning } from './boss-bar.tsx';
import { ComingWave, LastWave, Omens } from './coming-wave.tsx';
import { Orders } from './orders.tsx';
import { Story } from './story.tsx';

/** All that lies over the field. It keeps to the forest and the margins, and only its buttons take taps. */
export function Overlays() {
  return (
    <div class="overlays">
      <RewardsCorner />
      <div class="over-top">
        <Warnings />
        <ComingWave />
        <BossWarning />
        <BossBar />
        <div class="chips">
          <SideRunChip />
          <LastWave />
          <Omens />
          <Boons />
        </div>
        <UpdateOffer />
      </div>
      <div class="news">
        <Story />
        <Toasts />
      </div>
      <AbilityBar />
      <Orders />
    </div>
  );
}
