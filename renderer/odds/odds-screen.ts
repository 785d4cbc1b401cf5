import { Task, TaskStatus } from '@lit/task';
import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { GivenRules } from '../../main/engine/house-rules';
import type { ExactOdds, ExactWin } from '../../main/engine/odds/exact-odds';
import type { GameInfo } from '../../main/host/catalog';
import type { OddsView } from '../../main/host/odds/explorer';
import type { Problem } from '../../main/host/request';
import { request } from '../common/bridge';
import { onSubmit, problemLine, selectField, textField } from '../common/forms';
import { rulesForm } from '../common/rules-form';
import { View } from '../common/view';
import { callMap, convergenceChart, distributionChart } from './charts';
import './data-chart';
import { exactAnswer, simulationFigures } from './results';
import './odds.css';

@customElement('odds-screen')
export class OddsScreen extends View {
  @property({ attribute: false }) odds!: OddsView;
  @property({ attribute: false }) games: GameInfo[] = [];
  /** The last answer stays up, marked as busy, while the next is worked out, so the screen doesn't jump. */
  private readonly solving = new Task(this, {
    args: () => [this.odds.game, this.odds.revision] as const,
    task: async ([game]) => ({ game, exact: await request('exactOdds') }),
  });
  /** The form as typed, which may not be valid rules yet. */
  @state() private typed?: GivenRules;
  @state() private problems: { rules?: Problem; count?: Problem } = {};
  @state() private mapPage?: number;

  protected override render(): unknown {
    const { odds } = this;
    const solved = this.solving.value;
    const game = this.games.find(({ id }) => id === odds.game);
    if (!game) return nothing;
    const solvable = this.games.filter(({ hasOdds }) => hasOdds).map(({ id, title }) => [id, title] as const);
    const unsolvable = this.games.filter(({ hasOdds }) => !hasOdds);
    const exact = solved?.game === odds.game ? solved.exact : undefined;
    const isBusy = this.solving.status !== TaskStatus.COMPLETE;

    return html`<div class="stack">
        <h1 tabindex="-1" data-autofocus>Odds</h1>
        <div class="panel stack">
          ${selectField('Game', solvable, game.id, (id) => this.choose(id, {}))}
          ${rulesForm(game, this.typed ?? odds.rules, (rules) => void this.choose(game.id, rules), this.problems.rules)}
          ${problemLine(this.problems.rules)}
        </div>
        ${unsolvable.map(({ title }) => html`<p class="dim">${title} is decided by people, so it has no odds to show.</p>`)}
      </div>
      <div class="stack" aria-busy=${isBusy}>
        <section class="panel stack" aria-labelledby="exact-title">
          <div class="row">
            <h2 id="exact-title">The exact answer</h2>
            ${odds.houseRules ? html`<span class="badge">House rules: ${odds.houseRules}</span>` : nothing}
            <span class="dim end">${isBusy ? 'Working it out…' : ''}</span>
            ${isBusy || exact ? nothing : html`<button @click=${() => this.solving.run()}>Try again</button>`}
          </div>
          ${exact && exactAnswer(exact, game, odds.strategy)}
        </section>
        ${this.simulation(exact)}
        ${
          exact?.goal === 'score'
            ? html`<data-chart
                class="panel"
                .spec=${distributionChart(exact.distribution, odds.simulation ?? {})}
              ></data-chart>`
            : exact && this.map(exact)
        }
      </div>`;
  }

  private simulation(exact: ExactOdds | undefined): unknown {
    const { simulation, strategy } = this.odds;
    const isRunning = simulation?.status === 'running';
    const startOrCancel = onSubmit(async (field) => {
      if (isRunning) return request('cancelSimulation');
      this.problems = {
        ...this.problems,
        count: await request('simulate', { games: field('games'), seed: field('seed') }),
      };
    });
    const isWin = exact?.goal === 'win';
    const answer = isWin ? exact.win[strategy] : exact?.mean;

    return html`<section class="panel stack" aria-labelledby="simulation-title">
      <form class="row simulation-form" @submit=${startOrCancel}>
        <h2 id="simulation-title">Simulation</h2>
        ${textField('games', 'Games, up to a billion', { value: '1,000,000' })}
        ${textField('seed', 'Seed', { placeholder: 'Optional' })}
        <button class="primary">${isRunning ? 'Cancel' : 'Simulate'}</button>
      </form>
      ${problemLine(this.problems.count)}
      ${
        simulation && answer !== undefined
          ? html`${simulationFigures(simulation, isWin)}
              <data-chart .spec=${convergenceChart(simulation.trace, simulation.planned, answer, isWin)}></data-chart>`
          : nothing
      }
    </section>`;
  }

  private map(exact: ExactWin): unknown {
    return guard([exact, this.mapPage], () => {
      const pages = [...new Set(exact.map.map(({ at }) => at[0]))].sort((one, other) => one - other);
      // The last page comes first, since the choice matters most there.
      const shown = pages.find((page) => page === this.mapPage) ?? Math.max(...pages);
      const pageButton = (page: number) =>
        html`<button aria-pressed=${page === shown} @click=${() => (this.mapPage = page)}>
          ${exact.axes[0]} ${page}
        </button>`;
      return html`<div class="panel stack">
        <div class="row">${pages.map(pageButton)}</div>
        <data-chart class="map" .spec=${callMap(exact, shown)}></data-chart>
      </div>`;
    });
  }

  private async choose(game: string, rules: GivenRules): Promise<void> {
    this.typed = rules;
    this.problems = { rules: await request('chooseOddsGame', { game, rules }) };
  }
}
