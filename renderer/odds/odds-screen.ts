import { html, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { GameInfo } from '../../main/host/catalog';
import type { OddsView } from '../../main/host/odds/explorer';
import type { Problem } from '../../main/host/problem';
import type { RulesEdit } from '../../main/host/rules-form';
import { request } from '../common/bridge';
import { onSubmit, problemLine, textField, valueOf } from '../common/forms';
import { columnFields, lineNotes, selectLine } from '../common/pasted-list';
import { gameField, rulesForm, rulesProblem } from '../common/rules-form';
import { View } from '../common/view';
import { count } from '../common/words';
import './odds-results';

const choose = (edit: RulesEdit) => request('chooseOddsGame', edit);

/** The forms of the Odds screen. The host keeps what is typed in them. */
@customElement('odds-screen')
export class OddsScreen extends View {
  @property({ attribute: false }) odds!: OddsView;
  @property({ attribute: false }) games: GameInfo[] = [];
  @state() private countProblem?: Problem;
  @query('#scores') private readonly scoresBox!: HTMLTextAreaElement;

  protected override render(): unknown {
    const { odds } = this;
    const solvable = this.games.filter(({ hasOdds }) => hasOdds);
    const unsolvable = this.games.filter(({ hasOdds }) => !hasOdds);
    return html`<div class="stack">
        <h1 tabindex="-1" data-autofocus>Odds</h1>
        <div class="panel stack">
          ${gameField(solvable, odds.rulesForm, choose)} ${rulesForm(solvable, odds.rulesForm, choose)}
          ${rulesProblem(odds.rulesForm)}
          ${odds.gameInPlay ? html`<button @click=${() => request('followGameInPlay')}>Use the rules of my ${odds.gameInPlay} game</button>` : nothing}
        </div>
        ${odds.goal === 'score' ? this.scoresForm() : nothing}
        ${unsolvable.map(({ title }) => html`<p class="dim">${title} is decided by people, so it has no odds to show.</p>`)}
      </div>
      <odds-results class="stack" .odds=${odds} .simulationForm=${this.simulationForm()}></odds-results>`;
  }

  private scoresForm(): unknown {
    const { form, scoresProblem, scoresRevision, scoresReading, classScores } = this.odds;
    const box = html`<textarea
      id="scores"
      rows="3"
      placeholder="Paste or type them, with names or without"
      .value=${guard([], () => form.scores)}
      @input=${(event: Event) => request('pasteScores', valueOf(event))}
    ></textarea>`;
    return html`<div class="panel stack">
      <div class="field"><label for="scores">The class's own scores</label> ${keyed(scoresRevision, box)}</div>
      ${guard([scoresProblem?.text], () => problemLine(scoresProblem))}
      ${columnFields(scoresReading.tables, { value: 'Score column' }, (column) => request('pickScoreColumn', column))}
      ${classScores.length > 0 ? html`<p class="scores-read">Read ${count(classScores.length, 'score')}: ${classScores.join(', ')}</p>` : nothing}
      ${lineNotes(scoresReading.notes, (line) => selectLine(this.scoresBox, line))}
    </div>`;
  }

  private simulationForm(): unknown {
    const { simulations, form } = this.odds;
    const isRunning = simulations.at(-1)?.status === 'running';
    const startOrCancel = onSubmit(async (field) => {
      if (isRunning) return request('cancelSimulation');
      this.countProblem = await request('simulate', { games: field('games'), seed: field('seed') });
      this.querySelector('.simulation-form')?.scrollIntoView({ block: 'start' });
    });
    const keep = (event: Event) =>
      request('editOddsForm', { [(event.target as HTMLInputElement).name]: valueOf(event) });
    return html`<form class="row simulation-form" @submit=${startOrCancel} @input=${keep}>
        <h2 id="simulation-title">Simulation</h2>
        ${textField('games', 'Games, up to a billion', { value: form.games })}
        ${textField('seed', 'Seed', { value: form.seed, placeholder: 'Optional' })}
        <button class="primary">${isRunning ? 'Cancel' : 'Simulate'}</button>
      </form>
      ${problemLine(this.countProblem)}`;
  }
}
