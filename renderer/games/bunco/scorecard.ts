/** A long round runs on into more columns, and takes the room from short ones. */
import { html, nothing, type TemplateResult } from 'lit';
import type { BuncoScene, RollMark } from '../../../main/games/bunco/scene';

const ROWS = 4;
/** Past this, a round shows its latest rolls. The console has them all. */
const MOST_SHOWN = 16;

function rollRow({ dice, scoring, points, award }: RollMark): TemplateResult {
  return html`<li class=${award}>
    <span>${dice.map((face, index) => html`<i class=${scoring[index] ? 'hit' : ''}>${face}</i>`)}</span>
    <b>${points > 0 ? `+${points}` : '0'}</b>
  </li>`;
}

export function scorecard({ rounds, round: current, isOver }: BuncoScene): TemplateResult {
  const columnsOf = (rolls: RollMark[]) => Math.ceil(Math.min(rolls.length || 1, MOST_SHOWN) / ROWS);
  const columns = rounds.reduce((total, { rolls }) => total + columnsOf(rolls), 0);
  return html`<div class="scorecard" .style=${`--rows: ${ROWS}; --all-columns: ${columns}`}>
    ${rounds.map(({ round, rolls, points }) => {
      const shown = rolls.length > MOST_SHOWN ? rolls.slice(1 - MOST_SHOWN) : rolls;
      return html`<div
        class="round ${round === current && !isOver ? 'current' : ''}"
        .style=${`--columns: ${columnsOf(rolls)}`}
      >
        <header>Round ${round} <b>${rolls.length > 0 ? points : ''}</b></header>
        <ol>
          ${shown === rolls ? nothing : html`<li>${rolls.length - shown.length} earlier</li>`} ${shown.map(rollRow)}
        </ol>
      </div>`;
    })}
  </div>`;
}
