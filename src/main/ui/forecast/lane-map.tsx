import { grown } from '../../../content/geometry.ts';
import { fieldAt } from '../../../content/maps/catalogue/index.ts';
import { beyondPortal } from '../../../content/maps/field.ts';
import { areaAround } from '../../../content/maps/shapes.ts';
import type { Site } from '../../../content/maps/spec.ts';
import { pathsText } from '../../lanes.ts';
import { classes, Tip, Tooltip } from '../kit/index.ts';

/** A little map of the paths, with some of them red. */
export function LaneMap({ site, lanes }: { site: Site; lanes: readonly number[] }) {
  const title = `By ${pathsText({ site }, lanes)}`;
  const field = fieldAt(site);
  const paths = field.lanes.map(({ path }) => beyondPortal(field, path));
  const { left, top, right, bottom } = grown(areaAround(paths.flat()), 45);
  const byUse = [...paths.entries()].sort(([a], [b]) => +lanes.includes(a) - +lanes.includes(b));
  return (
    <Tooltip class="lanes" tip={<Tip title={title} />}>
      <svg viewBox={`${left} ${top} ${right - left} ${bottom - top}`} role="img" aria-label={title}>
        {byUse.map(([lane, path]) => (
          <polyline
            key={lane}
            class={classes(lanes.includes(lane) && 'used')}
            points={path.map(({ x, y }) => `${x},${y}`).join(' ')}
          />
        ))}
      </svg>
    </Tooltip>
  );
}
