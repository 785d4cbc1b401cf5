/** Graphics that the stages share. */
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

const CONFETTI_PIECES = 26;

/** Scattered by arithmetic and not by chance, so that the window and the projector match. */
const confetti = Array.from({ length: CONFETTI_PIECES }, (_, piece) => {
  const angle = piece * 2.4;
  const reach = 14 + ((piece * 7) % 30);
  const style = `--x: ${Math.cos(angle) * reach}cqw; --y: ${Math.sin(angle) * reach * 0.9}cqh; --hue: ${piece * 47}`;
  return html`<i .style=${style}></i>`;
});

export interface Moment {
  text: string;
  mood: 'good' | 'great' | 'bad';
}

/** A banner that sweeps in and out once. It shows only when its result has just been revealed live. */
export function banner(moment: Moment | undefined, cue: number | undefined): unknown {
  if (!moment || cue === undefined) return nothing;
  return keyed(
    cue,
    html`${moment.mood === 'great' ? burst : nothing}
      <div class="moment ${moment.mood}">${moment.text}</div>`,
  );
}

export const burst = html`<div class="confetti">${confetti}</div>`;

export function scoreCell(label: string, value: unknown): TemplateResult {
  return html`<div class="score-cell"><small>${label}</small><b>${value}</b></div>`;
}

export function statLine(stats: readonly { label: string; value: string }[]): TemplateResult[] {
  return stats.map(({ label, value }) => html`<span class="stat">${label} <b>${value}</b></span>`);
}
