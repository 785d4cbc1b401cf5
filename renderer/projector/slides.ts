/** Each thing that can go on the projector, set to be read from the back of the room. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Slide } from '../../main/host/lesson/projection';
import { standingsTable } from '../contest/standings-table';
import '../common/fit-text';
import { count } from '../common/words';
import '../odds/odds-results';
import { reviewOf } from '../odds/review';
import { logLine } from '../play/log-line';
import { picture } from '../play/picture';
import { ruleSheet } from '../rules/sheet';

type Of<Kind extends Slide['kind']> = Extract<Slide, { kind: Kind }>;

const ROWS_TO_A_COLUMN = 13;

const fitted = (contents: unknown) => html`<fit-text><div>${contents}</div></fit-text>`;

function stageSlide({ stage, log }: Of<'stage'>): TemplateResult {
  // A scripted game's code would give a different game.
  const hasTrueCode = !stage.marks.includes('Scripted');
  return html`<main class="projector ${log ? 'with-console' : ''}">
    ${picture(stage)} ${log && html`<div class="big-console"><div class="log">${log.map(logLine)}</div></div>`}
    <footer>
      <h1>${hasTrueCode ? html`${stage.codeName} <b>${stage.code}</b>` : 'A scripted game'}</h1>
      ${stage.houseRules ? html`<p>House rules: ${stage.houseRules}</p>` : nothing}
    </footer>
  </main>`;
}

function standingsSlide({ code, order, students, rows }: Of<'standings'>): TemplateResult {
  if (students === 0) {
    return html`<main class="projector waiting">
      <h1>Season code</h1>
      <p class="big-code">${code}</p>
      <p>Choose Start from a code, play the ten drives, and send in your result code.</p>
    </main>`;
  }
  const columns = Math.ceil(rows.length / ROWS_TO_A_COLUMN);
  const length = Math.ceil(rows.length / columns);
  const tables = Array.from({ length: columns }, (_, column) =>
    standingsTable(rows.slice(column * length, (column + 1) * length)),
  );
  return html`<main class="slide">
    <header>
      <h1>Standings, by ${order === 'calls' ? 'best calls' : 'wins'}</h1>
      <p>${count(students, 'player')}. Season code <b>${code}</b></p>
    </header>
    ${fitted(html`<div class="columns of-${columns}">${tables}</div>`)}
  </main>`;
}

function slipsSlide({ assignment, students, slips }: Of<'slips'>): TemplateResult {
  const slip = ({ rule, students: sharing, slip: how, what }: Of<'slips'>['slips'][number]) =>
    html`<li>
      <b>${sharing} of ${students}</b>
      <div>
        <h2>${rule}</h2>
        <p>${what}</p>
        ${how && html`<p class="how">Most often, the program ${how}.</p>`}
      </div>
    </li>`;
  return html`<main class="slide">
    <header>
      <h1>Slips that we share</h1>
      <p>${assignment}</p>
    </header>
    ${fitted(
      slips.length > 0
        ? html`<ul class="shared-slips">
            ${slips.map(slip)}
          </ul>`
        : html`<p>No two programs break the same rule.</p>`,
    )}
  </main>`;
}

export function slideOf(slide: Slide): TemplateResult {
  switch (slide.kind) {
    case 'stage':
      return stageSlide(slide);
    case 'standings':
      return standingsSlide(slide);
    case 'slips':
      return slipsSlide(slide);
    case 'rules':
      return html`<main class="slide whole">${fitted(ruleSheet(slide.sheet))}</main>`;
    case 'review':
      return html`<main class="slide">
        <header><h1>${slide.title}: review</h1></header>
        <div class="filling">${reviewOf(slide.review)}</div>
      </main>`;
    case 'odds':
      return html`<main class="slide">
        <header>
          <h1>${slide.odds.title}: the odds</h1>
          <p>${slide.odds.houseRules && `House rules: ${slide.odds.houseRules}`}</p>
        </header>
        <odds-results class="filling" .odds=${slide.odds} isProjected></odds-results>
      </main>`;
  }
}
