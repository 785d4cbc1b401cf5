import { html, svg, type SVGTemplateResult } from 'lit';

/** Drawn around (0, 0), 40 long. */
const ballShape = svg`
  <path d="M-20 0C-12-15 12-15 20 0 12 15-12 15-20 0z" fill="#9a4a1c" stroke="#2b1205" stroke-width="1.5" />
  <path d="M-17 3C-8 12 8 12 17 3 10 14-10 14-17 3z" fill="#6f3210" />
  <path d="M-12-7.5v15M12-7.5v15M-6.5 0h13M-4-3v6M0-3v6M4-3v6" stroke="#fff" stroke-width="1.8" stroke-linecap="round" />`;

/** Facing right, in the colour of the text around it. */
const helmetShape = svg`
  <path d="M24 21h11l1 6-3 7h-8M25 27.5h11M30 21v13" fill="none" stroke="#e8edf7" stroke-width="2.2" stroke-linejoin="round" />
  <path d="M3 21C2 10 9 3 19 3c8 0 14 6 15 14H24l-1 6 4 8c-4 4-10 4-13-1l-9-1z" fill="currentColor" stroke="#0b1020" stroke-width="1.6" stroke-linejoin="round" />
  <path d="M6 17C7 10 12 6.5 19 6.5c5 0 9 3 11 7" fill="none" stroke="#fff" stroke-width="2.6" stroke-linecap="round" />
  <circle cx="17.5" cy="25" r="2.3" fill="#0b1020" />`;

export const ball = html`<svg viewBox="-22 -14 44 28">${ballShape}</svg>`;

/** Facing right, in the team's `--shirt` and `--trim`. */
const playerWith = (limbs: string) =>
  html`<svg viewBox="0 0 34 44">
    <ellipse cx="17" cy="41" rx="12" ry="3" fill="#0004" />
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path d="M14 29l-3 6-3 4M19 29l4 4-1 6" stroke="#0b1020" stroke-width="7" />
      <path d="M14 29l-3 6-3 4M19 29l4 4-1 6" stroke="var(--trim)" stroke-width="4.4" />
      <path d=${limbs} stroke="#0b1020" stroke-width="6.4" />
      <path d=${limbs} stroke="var(--shirt)" stroke-width="3.8" />
    </g>
    <path d="M7 19c0-6 20-6 20 0l-4 12H11z" fill="var(--shirt)" stroke="#0b1020" stroke-width="1.4" />
    <path d="M12 24h10" stroke="var(--trim)" stroke-width="2.6" />
    <g transform="translate(7.5 -1) scale(.54)" color="var(--shirt)">${helmetShape}</g>
  </svg>`;

export const runningPlayer = playerWith('M9 19l-5 6 3 3M25 19l2 6 4-1');
export const cheeringPlayer = playerWith('M9 19l-5-5V5M25 19l5-5V5');

export const goalposts = html`<svg class="goalposts" viewBox="0 0 40 100">
  <ellipse cx="22" cy="96" rx="11" ry="3.5" fill="#0005" />
  <g fill="none" stroke-linecap="round" stroke-linejoin="round">
    <path d="M20 94V62M7 4v50l26 16V20" stroke="#0b1020" stroke-width="5.5" />
    <path d="M20 94V62M7 4v50l26 16V20" stroke="#ffd633" stroke-width="3.2" />
    <path d="M20 94V81" stroke="#1554c9" stroke-width="7" />
  </g>
  <path d="M7 3l7 2.5L7 8zM33 19l7 2.5L33 24z" fill="#ff6b5e" />
</svg>`;

const SHIRTS = ['#ff7a2f', '#3b4c94', '#dfe5f5', '#ff7a2f', '#27346e', '#ffc933', '#5667ad'];
const SKINS = ['#f2c9a0', '#8a5a3a', '#d9a06f', '#5c3a24', '#e8b98c'];

/** A fan is two round strokes. All of one colour share a path, since an element for each would slow the first screen. */
function rowOfFans(row: number): SVGTemplateResult {
  const fans = Array.from({ length: 18 }, (_, seat) => {
    // The seat at the tile's edge is drawn at both ends.
    const look = (seat % 17) ** 2 + row * 5;
    const at = `M${seat * 11 + (row % 2) * -5.5} ${row * 8.5 + (look % 3) + 3}`;
    return { at, shirt: look + (seat % 17), skin: look };
  });
  const paint = (part: 'shirt' | 'skin', colours: string[], stroke: string, width: number) =>
    colours.map((colour, index) => {
      const path = fans.map((fan) => (fan[part] % colours.length === index ? fan.at + stroke : '')).join('');
      return svg`<path d=${path} stroke=${colour} stroke-width=${width} />`;
    });
  return svg`<rect width="187" height="30" fill="#0b1020" opacity=".4" />
    ${paint('shirt', SHIRTS, 'm0 7.3v4', 9)}${paint('skin', SKINS, 'h0', 5.6)}`;
}

/** Three rows of fans, on a tile that repeats along the stand. The back rows are in shadow. */
export const crowd = html`<svg class="stands" viewBox="0 0 2400 30" preserveAspectRatio="xMinYMid slice">
  <pattern id="fans" width="187" height="30" patternUnits="userSpaceOnUse" stroke-linecap="round">
    ${[0, 1, 2].map(rowOfFans)}
  </pattern>
  <rect width="2400" height="30" fill="url(#fans)" opacity=".8" />
</svg>`;

export const art = html`<svg viewBox="0 0 320 200" aria-hidden="true">
  <rect width="320" height="200" fill="#101a3d" />
  <path d="M20 14l-60 100h190zM300 14l60 100H170z" fill="#fff" opacity=".07" />
  <path
    d="M8 12h30M8 20h30M282 12h30M282 20h30"
    stroke="#fff6cf"
    stroke-width="5"
    stroke-linecap="round"
    stroke-dasharray="0 7.5"
  />
  <rect y="72" width="320" height="36" fill="#1c2a5c" />
  <g stroke-width="4" stroke-linecap="round">
    <path d="M4 80h316M9 98h316" stroke="#7d8fd0" stroke-dasharray="0 11" />
    <path d="M7 89h316" stroke="#ffc933" stroke-dasharray="0 13" opacity=".8" />
  </g>
  <rect y="106" width="320" height="94" fill="#23843f" />
  <path d="M40 106h48l-34 94H-22zM136 106h48l22 94h-76z" fill="#1c7436" />
  <path d="M232 106h88v94h-38z" fill="#1a3f9e" />
  <path d="M40 106l-62 94M88 106l-34 94M136 106l-6 94M232 106l50 94M0 107h320" stroke="#fff" stroke-width="2" />
  <path d="M184 106l22 94" stroke="#ffe14d" stroke-width="4" />
  <path
    d="M286 146v-40M264 42v58l44 12V46"
    fill="none"
    stroke="#ffd633"
    stroke-width="5"
    stroke-linecap="round"
    stroke-linejoin="round"
  />
  <path
    d="M72 122C92 76 120 56 146 52"
    fill="none"
    stroke="#fff"
    stroke-width="4"
    stroke-linecap="round"
    stroke-dasharray="0 11"
  />
  <g transform="translate(192 52) rotate(-8) scale(1.9)">${ballShape}</g>
  <ellipse cx="60" cy="186" rx="30" ry="6" opacity=".25" />
  <g transform="translate(26 120) scale(1.9)" color="#ff7a2f">${helmetShape}</g>
</svg>`;
