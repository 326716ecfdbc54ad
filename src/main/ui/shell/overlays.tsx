import { inSandbox } from '../cellar/in-sandbox.ts';
import { Stamp } from '../contracts/stamp.tsx';
import { crownsInFlight } from '../crowns-in-flight.ts';
import { Bars } from '../field/bars.tsx';
import { BossBar, BossWarning } from '../field/boss-bar.tsx';
import { BetweenWaves, ComingWave, WaveConditions } from '../field/coming-wave.tsx';
import { PrestigeOffer } from '../field/prestige-offer.tsx';
import { Story } from '../field/story.tsx';
import { UpdateOffer } from '../field/update-offer.tsx';
import { OpeningNews } from '../field/valley.tsx';
import { CurrentToast } from '../kit/toasts.tsx';
import { RewardsGoal, RewardsTray } from '../rewards/slot.tsx';
import { useLoaded } from '../saves/parts.tsx';
import { ExportReminder } from '../saves/storage-risk.tsx';

function Sandbox() {
  const loaded = useLoaded(() => import('../cellar/terminal/overlays.tsx'));
  return loaded ? <loaded.SandboxOverlays /> : null;
}

/** The news and the dock round the field. */
export const Overlays = () => (inSandbox.value ? <Sandbox /> : <RanchOverlays />);

function RanchOverlays() {
  // Nothing takes the eye from a King's crowns until they have landed.
  const quiet = crownsInFlight.value;
  return (
    <Bars
      goal={<RewardsGoal />}
      messages={
        <>
          <BossWarning />
          <BossBar />
          <OpeningNews />
          {!quiet && <PrestigeOffer />}
          <CurrentToast />
          <Stamp />
          <Story />
          {!quiet && <BetweenWaves />}
        </>
      }
      next={
        <>
          {!quiet && <WaveConditions />}
          {!quiet && <ComingWave />}
        </>
      }
      notices={
        <>
          <UpdateOffer />
          <ExportReminder />
        </>
      }
      orders={<RewardsTray />}
    />
  );
}
