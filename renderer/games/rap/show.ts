/** The battle as the audience sees it. */
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { OnAir, Performer } from '../../../main/games/rap/scene';
import '../../common/fit-text';
import { burst } from '../broadcast';
import { contestants, mc, judge } from './art';
import './show.css';
import './lyrics.css';

const SIDES = ['first', 'second'];

export const holdingScreen = html`<div class="rap-holding">
  <div class="air-sign">On air</div>
  <h2>Scona Rap Battle</h2>
  <p>The contestants are backstage. The show starts soon.</p>
  ${mc}
</div>`;

function lyrics({ lines, rhymes }: Performer): unknown {
  if (lines.length === 0) return nothing;
  const verdict = rhymes === undefined ? undefined : rhymes ? 'rhymes' : 'no-rhyme';
  return html`<div class="lyrics ${verdict ?? ''}">
    ${verdict && html`<b class="rhyme-tag">${rhymes ? '✓ Rhymes' : '✗ No rhyme'}</b>`}
    <fit-text
      ><div>${lines.map(({ head, tail }) => html`<p dir="auto">${head}<mark>${tail}</mark></p>`)}</div></fit-text
    >
  </div>`;
}

function judges({ cards }: Performer, waitingOn: number | undefined): TemplateResult {
  return html`<div class="judges">
    ${cards.map((score, index) => {
      const card = score === undefined ? html`<i>${index + 1 === waitingOn ? '?' : ''}</i>` : html`<b>${score}</b>`;
      return html`<div class="judge ${index + 1 === waitingOn ? 'deciding' : ''}">${card}${judge}</div>`;
    })}
  </div>`;
}

function nameplate({ name, age, steps, final }: Performer): TemplateResult {
  return html`<div class="nameplate">
    <fit-text
      ><div><bdi>${name}</bdi> <small>age ${age}</small></div></fit-text
    >
    <div class="steps">${steps.map((step) => html`<span>${step}</span>`)}</div>
    ${final === undefined ? nothing : html`<strong>${final}</strong>`}
  </div>`;
}

function corner(performer: Performer, who: number, scene: OnAir, cue: number | undefined): TemplateResult {
  const { phase, spotlight, verdict, nextCard } = scene;
  const isChampion = verdict && (verdict.winner ?? who) === who;
  const isLit = spotlight === undefined || spotlight === who;
  const isDancing = cue !== undefined && (isChampion || (phase === 'show' && spotlight === who));
  return html`<div class="corner ${SIDES[who]} ${isLit ? 'lit' : ''}">
    <div class="beam"></div>
    ${lyrics(performer)}
    <div class="boards">
      ${phase === 'show' ? nothing : judges(performer, spotlight === who ? nextCard?.judge : undefined)}
      <div class="rapper">
        ${keyed(isDancing && cue, html`<div class=${isDancing ? 'dancing' : ''}>${contestants[who]}</div>`)}
        ${isChampion ? html`<b class="title-belt">${verdict.winner === undefined ? 'Tie' : 'Winner'}</b>` : nothing}
      </div>
    </div>
    ${nameplate(performer)}
  </div>`;
}

export function show(scene: OnAir, cue: number | undefined): TemplateResult {
  return html`<div class="rap-show">
    <div class="marquee">
      <div class="air-sign lit">On air</div>
      <fit-text class="caption ${scene.verdict ? 'verdict' : ''}"><div>${scene.caption}</div></fit-text>
      ${scene.isTape ? html`<div class="air-sign tape">▶ Recorded earlier</div>` : nothing}
    </div>
    ${scene.performers.map((performer, who) => corner(performer, who, scene, cue))}
    <div class="mc-figure">${mc}</div>
    ${scene.verdict && cue !== undefined ? burst : nothing}
  </div>`;
}
