/** The figures of the Odds screen, as text. */
import { html, nothing, type TemplateResult } from 'lit';
import type { ExactOdds } from '../../main/engine/odds/exact-odds';
import type { GameInfo } from '../../main/host/catalog';
import type { SimulationView } from '../../main/host/odds/explorer';
import { request } from '../common/bridge';
import { figures } from '../common/forms';

const percent = (chance: number, decimals = 4) => `${(chance * 100).toFixed(decimals)}%`;

export function exactAnswer(exact: ExactOdds, { strategies }: GameInfo, chosen: string): TemplateResult {
  if (exact.goal === 'score') {
    return figures([
      { label: 'Mean score', value: exact.mean.toFixed(4) },
      { label: 'Standard deviation', value: exact.sd.toFixed(4) },
      { label: 'Chance of no points', value: percent(exact.distribution[0] ?? 0) },
    ]);
  }
  return html`<fieldset class="strategies">
    <legend class="dim">The chance to win with each strategy. Pick one to simulate.</legend>
    ${strategies.map(
      ({ id, label }) =>
        html`<label>
          <input
            type="radio"
            name="strategy"
            .checked=${id === chosen}
            @change=${() => request('chooseStrategy', id)}
          />
          <span>${label}</span> <b>${percent(exact.win[id] ?? 0)}</b>
        </label>`,
    )}
  </fieldset>`;
}

export function simulationFigures({ trace, planned, status, seed }: SimulationView, isWin: boolean): TemplateResult {
  const latest = trace.at(-1);
  const show = (value: number) => (isWin ? percent(value, latest?.decimals) : value.toFixed(latest?.decimals));
  const endings = { running: 'Simulating…', done: `Finished, with seed ${seed}.`, cancelled: 'Cancelled.' };
  return html`<div class="row progress">
      <progress aria-label="Games played" max=${planned} value=${latest?.games ?? 0}></progress>
      <span class="dim" role="status">${endings[status]}</span>
    </div>
    ${
      latest
        ? figures([
            { label: 'Games played', value: latest.games.toLocaleString('en') },
            { label: isWin ? 'Win rate' : 'Simulated mean', value: show(latest.value) },
            { label: '95% interval', value: latest.interval?.map(show).join(' to ') ?? 'Too few games' },
          ])
        : nothing
    }`;
}
