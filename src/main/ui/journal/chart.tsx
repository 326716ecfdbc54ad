import { useLayoutEffect, useRef } from 'preact/hooks';
import uPlot from 'uplot';
import { number } from '../kit/index.ts';

export interface Series {
  name: string;
  colour: string;
  values: number[];
}

interface ChartProps {
  title: string;
  waves: number[];
  series: Series[];
  /** Piles the series up, as parts of a whole. */
  stacked?: boolean;
  /** After each figure. */
  unit?: string;
}

const WHOLE_STEPS = [1, 2, 5, 10, 20];

function optionsOf(host: HTMLElement, { waves, stacked, unit = '' }: ChartProps, drawn: Series[]): uPlot.Options {
  const style = getComputedStyle(host);
  const em = Number.parseFloat(style.fontSize);
  const axis = {
    stroke: style.color,
    font: `700 ${em}px Nunito`,
    grid: { stroke: '#ffffff14' },
    ticks: { show: false },
  };
  return {
    width: host.clientWidth,
    height: host.clientHeight,
    legend: { show: false },
    cursor: { show: false },
    padding: [em, em, 0, 0],
    scales: { x: { time: false }, y: { range: (_plot, _least, most) => [0, unit === '%' ? 100 : most * 1.05 || 1] } },
    axes: [
      // By position, because falling back plays a wave twice.
      {
        ...axis,
        size: em * 2,
        incrs: WHOLE_STEPS,
        space: em * 3,
        values: (_, at) => at.map((index) => waves[index] ?? ''),
      },
      {
        ...axis,
        size: em * 4.4,
        space: em * 2.5,
        values: (_, at) => at.map((value) => (Number.isInteger(value) ? number(value) + unit : '')),
      },
    ],
    series: [
      {},
      ...drawn.map(({ colour }) => ({
        stroke: stacked ? '#081008' : colour,
        fill: stacked ? colour : `${colour}30`,
        width: stacked ? 1 : em / 5,
        points: { show: false },
      })),
    ],
  };
}

/** Running totals, the tallest first, so that each is painted over the one above it. */
const pile = (series: Series[]): Series[] =>
  series
    .map((one, at) => ({
      ...one,
      values: one.values.map((_, wave) => series.slice(0, at + 1).reduce((sum, { values }) => sum + values[wave], 0)),
    }))
    .reverse();

export function Chart(props: ChartProps) {
  const { title, waves, stacked, unit = '' } = props;
  const series = props.series.filter(({ values }) => values.some((value) => value > 0));
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const host = ref.current;
    if (!host) return;
    const drawn = stacked ? pile(series) : series;
    const data: uPlot.AlignedData = [waves.map((_, index) => index), ...drawn.map(({ values }) => values)];
    let plot: uPlot | undefined;
    // The dialog has no size until it is shown, which is after this.
    const resized = new ResizeObserver(() => {
      plot?.destroy();
      plot = new uPlot(optionsOf(host, props, drawn), data, host);
    });
    resized.observe(host);
    return () => {
      resized.disconnect();
      plot?.destroy();
    };
  }, []);

  return (
    <figure class="chart">
      <h3>{title}</h3>
      <div ref={ref} class="plot" role="img" aria-label={`${title}, from wave ${waves[0]} to wave ${waves.at(-1)}`} />
      <figcaption>
        {series.map(({ name, colour, values }) => (
          <span key={name} style={{ '--tint': colour }}>
            {name} <b>{number(Math.round(values.at(-1) ?? 0)) + unit}</b>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
