import { Task, TaskStatus } from '@lit/task';
import { html, nothing } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { ExactOdds, ExactWin } from '../../main/engine/odds/exact-odds';
import type { OddsView } from '../../main/host/odds/explorer';
import { request } from '../common/bridge';
import { View } from '../common/view';
import { projectButton } from '../projector/chooser';
import { mapFigures } from './call-map';
import { aboutRun, convergenceChart, distributionChart } from './charts';
import './data-chart';
import { exactAnswer, progressOf, simulationFigures } from './results';
import './odds.css';

const questionOf = ({ revision, isHidden, rulesForm }: OddsView) => [revision, isHidden, !rulesForm.problem].join();

/** The exact answer and the simulations, for the rules that are shown and no others. */
@customElement('odds-results')
export class OddsResults extends View {
  @property({ attribute: false }) odds!: OddsView;
  @property({ attribute: false }) simulationForm?: unknown;
  @property({ type: Boolean }) isProjected = false;

  @query('.exact') private readonly exactPanel?: HTMLElement;

  private readonly solving = new Task(this, {
    args: () => [questionOf(this.odds)] as const,
    task: async ([question]) => ({ question, exact: await request('exactOdds') }),
  });

  protected override render(): unknown {
    const { odds } = this;
    if (odds.rulesForm.problem) return html`<p class="panel empty">The odds follow once the house rules are right.</p>`;
    const solved = this.solving.value;
    const exact = solved?.question === questionOf(odds) ? solved.exact : undefined;
    const picture = exact?.goal === 'win' ? this.map(exact) : this.distribution(exact?.distribution);
    if (this.isProjected) return this.slide(exact, picture);
    const latest = odds.simulations.at(-1);
    // It keeps its height until the new answer comes, so that the boxes below it stay under the pointer.
    const height = this.solving.status === TaskStatus.PENDING ? (this.exactPanel?.offsetHeight ?? 0) : 0;
    return html`<section class="panel stack exact" aria-labelledby="exact-title" .style=${`min-height: ${height}px`}>
        ${this.heading(exact)} ${exactAnswer(exact, odds)} ${picture}
      </section>
      <section class="panel stack" aria-labelledby="simulation-title">
        ${this.simulationForm}
        ${latest && [progressOf(latest), simulationFigures(odds.simulations, odds.goal === 'win'), this.convergence(exact)]}
      </section>`;
  }

  /** There is room for one chart: the class's scores if there are any, or else the simulations. */
  private slide(exact: ExactOdds | undefined, picture: unknown): unknown {
    const { simulations, goal, classScores } = this.odds;
    const showsRuns = simulations.length > 0 && (goal === 'win' || classScores.length === 0);
    return html`<div class="side-by-side">
        ${exactAnswer(exact, this.odds)} ${simulationFigures(simulations, goal === 'win')}
      </div>
      ${showsRuns ? this.convergence(exact) : picture}`;
  }

  private heading(exact: ExactOdds | undefined): unknown {
    const { houseRules, isHidden } = this.odds;
    const isBusy = this.solving.status === TaskStatus.PENDING && !isHidden;
    return html`<div class="row">
      <h2 id="exact-title">The exact answer</h2>
      ${houseRules ? html`<span class="badge">House rules: ${houseRules}</span>` : nothing}
      <span class="dim end">${isBusy ? 'Working it out…' : ''}</span>
      ${isBusy || isHidden || exact ? nothing : html`<button @click=${() => this.solving.run()}>Try again</button>`}
      <button class=${isHidden ? 'primary' : ''} @click=${() => request('hideExactOdds', !isHidden)}>
        ${isHidden ? 'Reveal' : 'Hide, to predict first'}
      </button>
      ${projectButton('odds')}
    </div>`;
  }

  private about(withSimulation: boolean): Record<string, string> {
    const { title, houseRules, goal, strategies, strategy, simulations } = this.odds;
    const run = withSimulation ? simulations.at(-1) : undefined;
    return {
      Game: title,
      Rules: houseRules || 'handout',
      ...(run && goal === 'win' && { Strategy: strategies.find(({ id }) => id === strategy)?.label ?? strategy }),
      ...(run && aboutRun(run)),
    };
  }

  private convergence(exact: ExactOdds | undefined): unknown {
    const { simulations, strategy, goal } = this.odds;
    const answer = exact?.goal === 'win' ? exact.win[strategy] : exact?.mean;
    return html`<data-chart
      .spec=${convergenceChart(simulations, answer, goal === 'win')}
      .about=${this.about(true)}
    ></data-chart>`;
  }

  private distribution(exact: number[] | undefined): unknown {
    const { goal, simulations, classScores } = this.odds;
    const counts = simulations.at(-1)?.counts;
    if (goal === 'win' || !(exact ?? (classScores.length || counts?.length))) return nothing;
    return html`<data-chart
      .spec=${distributionChart({ exact, counts, classScores })}
      .about=${this.about(true)}
    ></data-chart>`;
  }

  private map(exact: ExactWin): unknown {
    const { mapPage } = this.odds.form;
    return guard([exact, mapPage], () => {
      const pages = [...new Set(exact.map.map(({ at }) => at[0]))].sort((one, other) => one - other);
      // The last page comes first, since the choice matters most there.
      const shown = pages.find((page) => page === mapPage) ?? Math.max(...pages);
      const pageButton = (page: number) =>
        html`<button
          aria-label="${exact.axes[0]} ${page}"
          aria-pressed=${page === shown}
          @click=${() => request('editOddsForm', { mapPage: page })}
        >
          ${page}
        </button>`;
      return html`<data-chart
        class="map"
        .spec=${mapFigures(exact, shown)}
        .about=${{ ...this.about(false), Map: `${exact.axes[0]} ${shown}` }}
        .tools=${pages.map(pageButton)}
        .picture=${html`<call-map .exact=${exact} .page=${shown}></call-map>`}
      ></data-chart>`;
    });
  }
}
