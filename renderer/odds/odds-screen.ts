import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { GivenRules } from '../../main/engine/house-rules';
import type { ExactOdds, ExactWin } from '../../main/engine/odds/exact-odds';
import type { GameInfo } from '../../main/host/catalog';
import type { LabView } from '../../main/host/lab';
import { call } from '../common/bridge';
import { onSubmit, problemLine, selectField, textField } from '../common/forms';
import { rulesForm } from '../common/rules-form';
import { View } from '../common/view';
import { callMap, convergenceChart, distributionChart } from './charts';
import './data-chart';
import { exactAnswer, simulationFigures } from './results';
import './odds.css';

@customElement('odds-screen')
export class OddsScreen extends View {
  @property({ attribute: false }) lab!: LabView;
  @property({ attribute: false }) games: GameInfo[] = [];
  /** The last answer stays up, marked as busy, while the next is worked out, so the screen doesn't jump. */
  @state() private solved?: { exact: ExactOdds; game: string; revision: number };
  /** The form as typed, which may not be valid rules yet. */
  @state() private typed?: GivenRules;
  @state() private problems: { rules?: string; count?: string } = {};
  @state() private mapPage?: number;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('lab') && changed.get('lab')?.revision !== this.lab.revision) void this.fetchExact();
  }

  protected override render(): unknown {
    const { lab, solved } = this;
    const game = this.games.find(({ id }) => id === lab.game);
    if (!game) return nothing;
    const solvable = this.games.filter(({ hasOdds }) => hasOdds).map(({ id, title }) => [id, title] as const);
    const unsolvable = this.games.filter(({ hasOdds }) => !hasOdds);
    const exact = solved?.game === lab.game ? solved.exact : undefined;
    const isBusy = solved?.revision !== lab.revision;

    return html`<div class="stack">
        <h1 tabindex="-1" data-autofocus>Odds</h1>
        <div class="panel stack">
          ${selectField('Game', solvable, game.id, (id) => this.choose(id, {}))}
          ${rulesForm(game, this.typed ?? lab.rules, (rules) => void this.choose(game.id, rules))}
          ${problemLine(this.problems.rules)}
        </div>
        ${unsolvable.map(({ title }) => html`<p class="dim">${title} is decided by people, so it has no odds to show.</p>`)}
      </div>
      <div class="stack" aria-busy=${isBusy}>
        <section class="panel stack" aria-labelledby="exact-title">
          <div class="row">
            <h2 id="exact-title">The exact answer</h2>
            ${lab.houseRules ? html`<span class="badge">House rules: ${lab.houseRules}</span>` : nothing}
            <span class="dim end">${isBusy ? 'Working it out…' : ''}</span>
          </div>
          ${exact && exactAnswer(exact, game, lab.strategy)}
        </section>
        ${this.simulation(exact)}
        ${
          exact?.goal === 'score'
            ? html`<data-chart
                class="panel"
                .spec=${distributionChart(exact.distribution, lab.simulation ?? {})}
              ></data-chart>`
            : exact && this.map(exact)
        }
      </div>`;
  }

  private simulation(exact: ExactOdds | undefined): unknown {
    const { simulation, strategy } = this.lab;
    const isRunning = simulation?.status === 'running';
    const startOrCancel = onSubmit(async (field) => {
      if (isRunning) return call('cancelSimulation');
      this.problems = {
        ...this.problems,
        count: await call('simulate', { games: field('games'), seed: field('seed') }),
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
    this.problems = { rules: await call('chooseLabGame', { game, rules }) };
  }

  private async fetchExact(): Promise<void> {
    const { game, revision } = this.lab;
    const exact = await call('exactOdds');
    if (exact && revision === this.lab.revision) this.solved = { exact, game, revision };
  }
}
