/** The figures of the Odds screen, as text. */
import { html, nothing, type TemplateResult } from 'lit';
import { likelihood, percent, rounded } from '../../main/engine/figures';
import type { ExactOdds } from '../../main/engine/odds/exact-odds';
import type { Estimate } from '../../main/engine/odds/simulation';
import type { OddsView } from '../../main/host/odds/explorer';
import type { SimulationView } from '../../main/host/odds/simulations';
import { request } from '../common/bridge';
import { figures } from '../common/forms';
import { total } from './charts';

const MOST_DECIMALS = 3;

/** Without `exact`, the same places are held open for the answer. */
export function exactAnswer(
  exact: ExactOdds | undefined,
  { goal, strategies, strategy, isHidden, classScores }: OddsView,
): TemplateResult {
  const unknown = isHidden ? '?' : '…';
  if (goal === 'score') {
    const score = exact?.goal === 'score' ? exact : undefined;
    const ofClass = {
      label: `The class's mean, of ${classScores.length}`,
      value: rounded(total(classScores) / classScores.length),
    };
    return figures([
      { label: 'Mean score', value: score ? rounded(score.mean) : unknown },
      { label: 'Standard deviation', value: score ? rounded(score.sd) : unknown },
      { label: 'Chance of no points', value: score ? likelihood(score.distribution[0] ?? 0) : unknown },
      ...(classScores.length > 0 ? [ofClass] : []),
    ]);
  }
  return html`<fieldset class="strategies">
    <legend class="dim">The chance to win with each strategy. The marked one is simulated.</legend>
    ${strategies.map(
      ({ id, label }) =>
        html`<label>
          <input
            type="radio"
            name="strategy"
            .checked=${id === strategy}
            @change=${() => request('chooseStrategy', id)}
          />
          <span>${label}</span>
          <b>${exact?.goal === 'win' ? likelihood(exact.win[id] ?? 0) : unknown}</b>
        </label>`,
    )}
  </fieldset>`;
}

function inWords({ games, value, interval, decimals }: Estimate, isWin: boolean): string[] {
  const places = Math.min(Math.max(isWin ? decimals - 1 : decimals, 1), MOST_DECIMALS);
  const show = (figure: number) => (isWin ? percent(figure, places) : figure.toFixed(places));
  return [games.toLocaleString('en'), show(value), interval?.map(show).join(' to ') ?? 'Too few games'];
}

export function progressOf({ trace, planned, status, seed }: SimulationView): TemplateResult {
  const endings = { running: 'Simulating…', done: `Finished, with seed ${seed}.`, cancelled: 'Cancelled.' };
  return html`<div class="row progress">
    <progress aria-label="Games played" max=${planned} value=${trace.at(-1)?.games ?? 0}></progress>
    <span class="dim" role="status">${endings[status]}</span>
    <button class="quiet" @click=${() => request('clearSimulations')}>Clear</button>
  </div>`;
}

/** One run is a headline, and several are a table to compare. */
export function simulationFigures(runs: SimulationView[], isWin: boolean): unknown {
  const labels = ['Games played', isWin ? 'Win rate' : 'Simulated mean', '95% interval'];
  const rows = runs.flatMap(({ trace }) => trace.slice(-1)).map((estimate) => inWords(estimate, isWin));
  if (rows.length < 2)
    return rows[0] ? figures(rows[0].map((value, index) => ({ label: labels[index] ?? '', value }))) : nothing;
  return html`<table class="runs" aria-label="Simulations">
    <thead>
      <tr>
        ${labels.map((label) => html`<th scope="col">${label}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (cells) =>
          html`<tr>
            ${cells.map((cell) => html`<td>${cell}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}
