/** The cast are mascots, so that any name fits either of them. Each is drawn in a box 100 wide and 130 tall. */
import { html, svg } from 'lit';

const microphone = svg`
  <path d="M88 128V84l-7-12" fill="none" stroke="#aab3cc" stroke-width="2.5" />
  <path d="M78 129h20" stroke="#aab3cc" stroke-width="3" stroke-linecap="round" />
  <path d="M84 74l-7-9" stroke="#11152a" stroke-width="6" stroke-linecap="round" />
  <circle cx="74" cy="61" r="6" fill="#dfe5f5" stroke="#11152a" stroke-width="1.5" />`;

const body = (hoodie: string, hand: string) => svg`
  <path d="M34 104v19M52 104v19" stroke="#2b3566" stroke-width="12" />
  <path d="M29 126h11M49 126h13" stroke="#fff" stroke-width="8" stroke-linecap="round" />
  <path d="M26 76L13 88l7 10M60 76l12 10 9-8" fill="none" stroke=${hoodie} stroke-width="10" stroke-linecap="round" stroke-linejoin="round" />
  <rect x="23" y="64" width="40" height="44" rx="12" fill=${hoodie} />
  <circle cx="83" cy="76" r="5.5" fill=${hand} />
  <path d="M33 68c2 20 18 20 20 0" fill="none" stroke="#ffc933" stroke-width="2.5" />
  <circle cx="43" cy="87" r="5" fill="#ffc933" />`;

const robotShape = svg`
  ${body('#1593c4', '#d5e2f2')}
  <rect x="13" y="35" width="60" height="16" rx="5" fill="#8497b8" />
  <rect x="18" y="22" width="50" height="44" rx="13" fill="#d5e2f2" />
  <rect x="25" y="34" width="39" height="15" rx="7.5" fill="#11152a" />
  <path d="M37 39v5M54 39v5" stroke="#4fd8ff" stroke-width="5" stroke-linecap="round" />
  <path d="M38 55c4 5 12 5 16 0z" fill="#11152a" />
  <path d="M18 29c0-24 50-24 50 0z" fill="#ff7a2f" />
  <path d="M40 28H6" stroke="#d85a12" stroke-width="6" stroke-linecap="round" />
  ${microphone}`;

const catShape = svg`
  <path d="M26 102C8 112 2 100 6 92" fill="none" stroke="#f7b267" stroke-width="6" stroke-linecap="round" />
  ${body('#d6399a', '#f7b267')}
  <path d="M19 36l1-26 19 14zM67 36l-1-26-19 14z" fill="#f7b267" stroke="#f7b267" stroke-width="3" stroke-linejoin="round" />
  <path d="M23 28V16l9 7zM63 28V16l-9 7z" fill="#ff8ad0" />
  <ellipse cx="43" cy="44" rx="27" ry="23" fill="#f7b267" />
  <ellipse cx="46" cy="55" rx="12" ry="9" fill="#fff3e0" />
  <path d="M25 35h42v5c0 10-16 10-18 1h-5c-2 9-19 9-19-1z" fill="#11152a" />
  <path d="M30 39h6M53 39h6" stroke="#ff8ad0" stroke-width="2" stroke-linecap="round" />
  <path d="M43 49h7l-3.5 4zM41 56c3 6 9 6 11 0z" fill="#7a1f45" />
  <path d="M15 38v12M71 38v12" stroke="#7b5cff" stroke-width="9" stroke-linecap="round" />
  ${microphone}`;

const owlShape = svg`
  <path d="M39 120v8M61 120v8" stroke="#ff7a2f" stroke-width="7" stroke-linecap="round" />
  <path d="M22 76L5 60M78 76l17-16" stroke="#6f4522" stroke-width="12" stroke-linecap="round" />
  <path d="M20 28l15 9c10-3 20-3 30 0l15-9c3 30 8 94-30 94S17 58 20 28z" fill="#96602f" />
  <ellipse cx="50" cy="100" rx="19" ry="19" fill="#f4dfb8" />
  <path d="M37 57h.01M63 57h.01" stroke="#fff" stroke-width="25" stroke-linecap="round" />
  <path d="M39 58h.01M61 58h.01" stroke="#11152a" stroke-width="11" stroke-linecap="round" />
  <path d="M44 66h12l-6 11z" fill="#ffc933" />
  <path d="M36 78l28 14V78L36 92z" fill="#e5343f" />`;

export const contestants = [robotShape, catShape].map((shape) => html`<svg viewBox="0 0 100 132">${shape}</svg>`);
export const mc = html`<svg viewBox="-2 20 104 112">${owlShape}</svg>`;

export const judge = html`<svg viewBox="0 0 40 30">
  <path d="M32 24l2-24" stroke="#8a94c4" stroke-width="3" class="arm" />
  <circle cx="19" cy="11" r="7.5" fill="#8a94c4" />
  <path d="M4 30c0-14 30-14 30 0z" fill="#5b66a0" />
</svg>`;

const speaker = (x: number) => svg`<g transform="translate(${x} 62)">
  <rect width="62" height="98" rx="5" fill="#11152a" stroke="#3b3486" stroke-width="2" />
  <path d="M31 26h.01" stroke="#5b66a0" stroke-width="24" stroke-linecap="round" />
  <circle cx="31" cy="68" r="17" fill="#11152a" stroke="#5b66a0" stroke-width="9" />
</g>`;

/** The rest of the dressing room, for a window with height to spare. */
export const dressingRoom = html`<svg viewBox="0 0 800 170" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
  <rect x="-800" y="150" width="2400" height="60" fill="#0f0a2b" />
  <rect x="96" y="14" width="150" height="88" rx="6" fill="#7f9bd1" stroke="#11152a" stroke-width="12" />
  <path d="M130 96l50-76h22l-50 76z" fill="#fff" opacity=".25" />
  <path
    d="M96 102V14h150v88"
    fill="none"
    stroke="#fff3b0"
    stroke-width="8"
    stroke-linecap="round"
    stroke-dasharray="0 21.7"
  />
  <path d="M80 114h182M96 114v44M246 114v44" stroke="#96602f" stroke-width="9" stroke-linecap="round" />
  <g transform="translate(350 34)">${owlShape}</g>
  <g transform="translate(520 12) rotate(3)" font-family="var(--display-font)" font-weight="700" text-anchor="middle">
    <rect width="92" height="116" fill="#ffc933" />
    <text x="46" y="26" font-size="17" fill="#b3202f">TONIGHT</text>
    <g font-size="27" fill="#11152a">
      <text x="46" y="54">SCONA</text>
      <text x="46" y="79">RAP</text>
      <text x="46" y="104">BATTLE</text>
    </g>
  </g>
  ${speaker(4)} ${speaker(660)} ${speaker(730)}
</svg>`;

export const art = html`<svg viewBox="0 0 320 200" aria-hidden="true">
  <rect width="320" height="200" fill="#1c1145" />
  <path d="M20-10L10 180h150z" fill="#4fd8ff" opacity=".22" />
  <path d="M300-10l10 190H160z" fill="#ff8ad0" opacity=".22" />
  <rect y="168" width="320" height="32" fill="#0f0a2b" />
  <ellipse cx="84" cy="178" rx="70" ry="10" fill="#4fd8ff" opacity=".3" />
  <ellipse cx="236" cy="178" rx="70" ry="10" fill="#ff8ad0" opacity=".3" />
  <g transform="translate(28 32) scale(1.14)">${robotShape}</g>
  <g transform="translate(292 32) scale(-1.14 1.14)">${catShape}</g>
  <text x="160" y="68" fill="#ffc933" font-size="50" text-anchor="middle" transform="rotate(-7 160 50)">VS</text>
</svg>`;
