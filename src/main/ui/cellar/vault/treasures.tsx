import type { ComponentChildren } from 'preact';
import type { VaultWareId } from '../../../../content/vault.ts';

const [GOLD, DEEP_GOLD, SHINE] = ['#ffd23c', '#d8940c', '#fff3b0'];

const DRAWINGS: Record<VaultWareId, ComponentChildren> = {
  gauntlet: (
    <>
      <path d="M34 58 26 42q-2-7 5-6l5 6V22q5-7 9 0v-6q5-7 9 0v3q5-6 9 1v7q6-5 8 2v17q0 9-7 13z" fill="#c8d2e4" />
      <path d="M45 22v14m9-17v17m9-9v10" fill="none" />
      <path d="M31 57h36l4 17H27z" fill={GOLD} />
      <circle cx="49" cy="66" r="4.5" fill="#ff4a5c" />
      <path d="M40 46h22" stroke="#fff" />
    </>
  ),
  spyglass: (
    <>
      <path d="m50 50-13 24m13-24 13 24" fill="none" stroke-width="7" />
      <path d="m50 50-13 24m13-24 13 24" fill="none" stroke="#a86c34" />
      <g transform="rotate(-24 50 42)">
        <path d="M16 37h18v10H16z" fill={DEEP_GOLD} />
        <path d="M32 34h24v16H32z" fill="#b03c4c" />
        <path d="M54 30h24v24H54z" fill={GOLD} />
        <ellipse cx="79" cy="42" rx="5" ry="12" fill="#a8ecff" />
        <path d="M59 36h10" stroke={SHINE} />
      </g>
    </>
  ),
  hourglass: (
    <>
      <path d="M35 18q-2 17 12 25-14 8-12 25h30q2-17-12-25 14-8 12-25z" fill="#cdf2ff" />
      <path d="M40 30h20q-3 7-10 11-7-4-10-11zm-2 37q2-13 12-13t12 13z" fill={GOLD} stroke="none" />
      <path d="M46 61v1m8-1v1" />
      <rect x="28" y="11" width="44" height="8" rx="4" fill={DEEP_GOLD} />
      <rect x="28" y="67" width="44" height="8" rx="4" fill={DEEP_GOLD} />
    </>
  ),
  sceptre: (
    <g transform="rotate(16 50 50)">
      <rect x="46" y="36" width="8" height="38" rx="4" fill={GOLD} />
      <path d="M35 34q0-19 15-19t15 19q0 6-15 6t-15-6z" fill="#6fe85a" />
      <path d="m41 18-2-12 7 5 4-8 4 8 7-5-2 12z" fill={GOLD} />
      <path d="M45 28v2m10-2v2" />
      <rect x="39" y="39" width="22" height="6" rx="3" fill={DEEP_GOLD} />
    </g>
  ),
};

/** A ware on its cushion and pedestal. */
export function Treasure({ ware }: { ware: VaultWareId }) {
  return (
    <svg viewBox="0 0 100 112" aria-hidden="true">
      <circle class="halo" cx="50" cy="42" r="38" fill={SHINE} />
      <g stroke="#1c1020" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
        <path d="M27 92h46v20H27z" fill="#77708c" />
        <path d="M39 97v12m11-12v12m11-12v12" stroke="#565068" />
        <rect x="17" y="85" width="66" height="9" rx="2" fill="#a39cb8" />
        <path d="M20 85q-2-12 12-12h36q14 0 12 12z" fill="#c0283c" />
        <g class="ware">{DRAWINGS[ware]}</g>
      </g>
    </svg>
  );
}
