import { html, svg } from 'lit';

/** Drawn in a box 100 wide and 120 tall, in the colour of the text around it. */
const cupShape = svg`
  <path d="M24 16H7c0 24 8 33 24 36M76 16h17c0 24-8 33-24 36" fill="none" stroke="currentColor" stroke-width="7" stroke-linejoin="round" />
  <path d="M22 5h56c2 36-5 56-22 64v16l13 9H31l13-9V69C27 61 20 41 22 5z" fill="currentColor" />
  <path d="M62 5h16c2 36-5 56-22 64v16l13 9H52V66c9-12 12-34 10-61z" opacity=".16" />
  <path d="M50 19l4 10 11 1-8 7 2 11-9-6-9 6 2-11-8-7 11-1z" fill="#fff" opacity=".85" />
  <rect x="22" y="94" width="56" height="22" rx="3" fill="#5b3a1e" />
  <rect x="35" y="101" width="30" height="8" rx="1" fill="currentColor" />`;

export const cup = html`<svg class="cup" viewBox="0 0 100 120">${cupShape}</svg>`;

const PENNANTS = [
  '#dfe5f5',
  '#7fd4ff',
  '#ff7a2f',
  '#7b3fe4',
  '#12b5b0',
  '#ffe83d',
  '#d6399a',
  '#1554c9',
  '#f4dfb8',
  '#e5343f',
];

export const art = html`<svg viewBox="0 0 320 200" aria-hidden="true">
  <rect width="320" height="200" fill="#4a1226" />
  <path d="M160 120L0 40v60zM160 120L320 40v60zM160 120L70 0h50zM160 120L250 0h-50z" fill="#ffc933" opacity=".12" />
  <rect y="166" width="320" height="34" fill="#1c7436" />
  <path d="M0 167h320M60 167l-18 33M260 167l18 33" stroke="#fff" stroke-width="2" />
  ${PENNANTS.map((colour, place) => svg`<path d="M${4 + place * 32} ${16 - (place - 4.5) ** 2 * 0.6}h24l-12 28z" fill=${colour} />`)}
  <g transform="translate(105 54) scale(1.1)" color="#ffc933">${cupShape}</g>
</svg>`;
