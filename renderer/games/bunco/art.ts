import { html, svg, type TemplateResult } from 'lit';

/** For each face, where its pips sit on a three-by-three grid, counted across and then down from 0. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function pips(face: number): unknown {
  return PIPS[face - 1]?.map(
    (spot) => svg`<circle cx=${26 + 24 * (spot % 3)} cy=${26 + 24 * Math.floor(spot / 3)} r="9.5" />`,
  );
}

export function dieFace(face: number): TemplateResult {
  return html`<svg class="face" viewBox="0 0 100 100" data-face=${face}>${pips(face)}</svg>`;
}

const drawnDie = (face: number, transform: string) => svg`<g transform=${transform}>
  <rect x="4" y="14" width="100" height="100" rx="20" opacity=".28" />
  <rect y="7" width="100" height="100" rx="18" fill="#c9c2ae" />
  <rect width="100" height="100" rx="18" fill="#fffdf6" />
  <g fill="#b3202f">${pips(face)}</g>
</g>`;

export const art = html`<svg viewBox="0 0 320 200" aria-hidden="true">
  <rect width="320" height="200" fill="#08484c" />
  <ellipse cx="160" cy="100" rx="190" ry="112" fill="#0b5f62" />
  <ellipse cx="160" cy="100" rx="146" ry="84" fill="#0e7173" stroke="#ffc933" stroke-opacity=".5" stroke-width="2" />
  ${drawnDie(3, 'translate(28 92) rotate(-18) scale(.72)')} ${drawnDie(3, 'translate(124 40) rotate(6) scale(.8)')}
  ${drawnDie(3, 'translate(228 76) rotate(22) scale(.72)')}
  <path
    d="M70 32l4 11 11 4-11 4-4 11-4-11-11-4 11-4zM252 24l3 9 9 3-9 3-3 9-3-9-9-3 9-3zM166 148l3 9 9 3-9 3-3 9-3-9-9-3 9-3z"
    fill="#ffc933"
  />
</svg>`;
