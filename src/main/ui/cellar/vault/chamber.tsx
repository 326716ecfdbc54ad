import { iconUrl } from '../../kit/index.ts';

const times = (count: number) => Array.from({ length: count }, (_, index) => index);
const SHELF_ROOM = 12;

function Hoard({ x, width }: { x: number; width: number }) {
  return (
    <g transform={`translate(${x} 172)`}>
      <path d={`M${-width} 0Q0 ${-width * 1.1} ${width} 0z`} fill="#e8ac1c" />
      {times(14).map((coin) => (
        <ellipse
          key={coin}
          cx={(((coin * 0.618) % 1) - 0.5) * width * 1.6 * (1 - coin / 17)}
          cy={-4 - (coin * width) / 29}
          rx="7"
          ry="3.5"
          fill="#ffe468"
          stroke="#a86c08"
          stroke-width="1.2"
        />
      ))}
    </g>
  );
}

function Torch({ x }: { x: number }) {
  return (
    <g transform={`translate(${x} 70)`}>
      <circle cy="-10" r="46" fill="url(#vault-light)" stroke="none" />
      <path d="M-7 0h14L2 26h-4z" fill="#6c4424" />
      <path d="M0 0q-15-7-5-20 1 5 4 5-1-9 4-14 1 9 6 14Q14-4 0 0z" fill="#ffa42c" />
    </g>
  );
}

/** The back of the Vault: its great door, its gold, and on the shelves a cup for each trophy in hand. */
export function Chamber({ trophies }: { trophies: number }) {
  return (
    <svg class="vault-chamber" viewBox="0 0 640 180" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
      <defs>
        <pattern id="vault-stones" width="64" height="44" patternUnits="userSpaceOnUse">
          <path d="M0 0h64v44H0z" fill="#3a3050" />
          <path d="M2 2h60v18H2z" fill="#43385c" />
          <path d="M0 0h64M0 22h64M0 0v22m32 0v22" stroke="#261e38" stroke-width="3" />
        </pattern>
        <radialGradient id="vault-light">
          <stop stop-color="#ffc860" stop-opacity="0.6" />
          <stop offset="1" stop-color="#ffc860" stop-opacity="0" />
        </radialGradient>
      </defs>
      <path d="M-1800 -90h4240v260H-1800z" fill="url(#vault-stones)" />
      <path d="M-1800 168h4240v12H-1800z" fill="#1c1428" />
      <g stroke="#1c1020" stroke-width="2.5" stroke-linejoin="round">
        <g transform="translate(320 90)">
          <circle r="80" fill="#7c7c98" />
          <circle r="63" fill="#565674" />
          {times(12).map((bolt) => (
            <circle key={bolt} cy="-71.5" r="4" fill="#ffd23c" transform={`rotate(${bolt * 30})`} />
          ))}
          <g class="wheel">
            <circle r="38" fill="none" stroke-width="12" />
            <circle r="38" fill="none" stroke="#e8ac1c" stroke-width="7" />
            {times(3).map((spoke) => (
              <rect
                key={spoke}
                x="-4"
                y="-53"
                width="8"
                height="106"
                rx="4"
                fill="#ffd23c"
                transform={`rotate(${spoke * 60})`}
              />
            ))}
          </g>
          <circle r="22" fill="#c0283c" />
          <path d="m-12 9-3-17 9 7 6-11 6 11 9-7-3 17z" fill="#ffd23c" />
        </g>
        <Torch x={44} />
        <Torch x={596} />
        {[110, 410].flatMap((x) =>
          [58, 110].map((y) => <rect key={x + y} x={x} y={y} width="120" height="8" rx="2" fill="#94602c" />),
        )}
        <Hoard x={-120} width={120} />
        <Hoard x={760} width={110} />
        <Hoard x={70} width={95} />
        <Hoard x={205} width={55} />
        <Hoard x={440} width={48} />
        <Hoard x={570} width={105} />
      </g>
      {times(Math.min(trophies, SHELF_ROOM)).map((cup) => {
        const out = 94 + (Math.floor(cup / 2) % 3) * 38;
        const x = cup % 2 === 0 ? 320 - out - 38 : 320 + out;
        return <image key={cup} href={iconUrl('ui-trophy')} x={x} y={cup < 6 ? 22 : 74} width="38" height="38" />;
      })}
    </svg>
  );
}
