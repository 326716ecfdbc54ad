import { useState } from 'preact/hooks';
import { SKILL_IDS, SKILLS } from '../../../content/skills.ts';
import { SLIME_KINDS, SLIMES } from '../../../content/slimes.ts';
import { MAX_PLAN_NAME, MAX_PLANNED, type Plan } from '../../../protocol/commands.ts';
import { BreedGoal } from '../herd/breed-goal.tsx';
import { Button, Dialog, Icon, type Question, SwitchRow, Tip } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import type { ScreenProps } from '../screens.ts';
import { blankPlan, isBlank, plannedCount, ranchAsPlan, withoutSkill, withSkill } from './plans.ts';

const COPY: Question = {
  title: 'Replace this plan?',
  text: 'Its army and its skills become those of the ranch as it stands.',
  answer: 'Replace it',
};

interface EditorProps {
  plan: Plan;
  change(part: Partial<Plan>): void;
}

function ArmyPlan({ plan: { army }, change }: EditorProps) {
  return (
    <div class="plan-army">
      {SLIME_KINDS.map((kind) => (
        <label key={kind}>
          <Icon name={`slime-${kind}`} />
          {SLIMES[kind].name}
          <input
            type="number"
            min={0}
            max={MAX_PLANNED}
            value={army[kind]}
            onChange={(event) => change({ army: { ...army, [kind]: plannedCount(event.currentTarget.valueAsNumber) } })}
          />
        </label>
      ))}
    </div>
  );
}

function SkillOrder({ plan: { skills }, change }: EditorProps) {
  return (
    <div class="plan-skills">
      {SKILL_IDS.map((id) => {
        const place = skills.indexOf(id) + 1;
        return (
          <Button
            key={id}
            icon={`skill-${id}`}
            aria-pressed={place > 0}
            tip={<Tip title={SKILLS[id].name} text={SKILLS[id].blurb} />}
            onClick={() => change({ skills: place > 0 ? withoutSkill(skills, id) : withSkill(skills, id) })}
          >
            <span class="unseen">{SKILLS[id].name}</span>
            {place > 0 && <b class="badge">{place}</b>}
          </Button>
        );
      })}
    </div>
  );
}

export function Foreman({ close }: ScreenProps) {
  const foreman = useView((view) => view.prestige.foreman);
  // Between lives the ranch is empty.
  const hasRanch = useView((view) => view.wave.phase !== 'lab');
  const [index, setIndex] = useState(foreman?.active ?? 0);
  // The editor keeps its own copy, so that typing never waits for the worker's answer.
  const [plans, setPlans] = useState(() => foreman?.plans.map((saved, at) => saved ?? blankPlan(at)) ?? []);
  if (!foreman) return null;
  const plan = plans[index];
  const following = foreman.active === index;

  function change(part: Partial<Plan>) {
    const changed = { ...plan, ...part };
    setPlans(plans.with(index, changed));
    return game.send({ type: 'savePlan', index, plan: changed });
  }

  const follow = () => change({}).then(() => game.send({ type: 'foreman', plan: following ? null : index }));
  const actions = (
    <>
      {hasRanch && (
        <Button icon="ui-camera" asks={!isBlank(plan) && COPY} onClick={() => change(ranchAsPlan(game.view.peek()))}>
          Copy the ranch
        </Button>
      )}
      <Button tone={following ? undefined : 'gold'} icon={following ? 'ui-pause' : 'ui-play'} onClick={follow}>
        {following ? 'Stop following' : 'Follow this plan'}
      </Button>
    </>
  );
  return (
    <Dialog title="The Foreman" icon="ui-foreman" onClose={close} actions={actions}>
      <p>Give him a plan, and he buys towards it whenever the purse allows.</p>
      <div class="plan-tabs">
        {plans.map(({ name }, at) => (
          <Button key={at} aria-pressed={at === index} onClick={() => setIndex(at)}>
            {name.trim() || blankPlan(at).name}
            {foreman.active === at && <Icon name="ui-check" label="being followed" />}
          </Button>
        ))}
      </div>
      <div class="columns">
        <label class="row">
          <span>Name</span>
          <input
            type="text"
            maxLength={MAX_PLAN_NAME}
            value={plan.name}
            onInput={(event) => change({ name: event.currentTarget.value })}
          />
        </label>
        <SwitchRow label="Buy upgrades too" value={plan.upgrades} onChange={(upgrades) => change({ upgrades })} />
      </div>
      <BreedGoal breed={plan.breed} onChange={(breed) => change({ breed })} />
      <h3>Army to keep</h3>
      <ArmyPlan plan={plan} change={change} />
      <h3>Skills, in the order that you pick them</h3>
      <SkillOrder plan={plan} change={change} />
    </Dialog>
  );
}
