/** The best call from every spot on one down, painted on the field. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { likelihood } from '../../main/engine/figures';
import type { ExactWin } from '../../main/engine/odds/exact-odds';
import { View } from '../common/view';
import { capitalize } from '../common/words';
import type { Figures } from './chart-spec';
import './call-map.css';

type Cell = ExactWin['map'][number];

/** A call that is worth this much of a win, or more, gets the full colour. */
const DECISIVE = 0.2;
const MOST_LETTERED = { columns: 50, rows: 24 };

function cellsOn({ map }: ExactWin, page: number): Cell[] {
  return map
    .filter(({ at }) => at[0] === page)
    .sort((one, other) => other.at[1] - one.at[1] || other.at[2] - one.at[2]);
}

export function mapFigures(exact: ExactWin, page: number): Figures {
  const { axes, calls } = exact;
  return {
    name: 'best-calls',
    title: `The best call on ${axes[0].toLowerCase()} ${page}`,
    columns: [...axes, ...calls.map((call) => `Win with a ${call} (%)`), 'Best call'],
    rows: cellsOn(exact, page).map(({ at, chances, best }) => [
      ...at,
      ...chances.map((chance) => chance * 100),
      best ?? 'either',
    ]),
  };
}

@customElement('call-map')
export class CallMap extends View {
  @property({ attribute: false }) exact!: ExactWin;
  @property({ type: Number }) page = 1;
  @state() private pointed?: { cell: Cell; left: number; top: number };

  protected override render(): unknown {
    const { exact, page } = this;
    return html`<p class="map-key">
        ${exact.calls.map((call) => html`<span><i class=${call}></i>${capitalize(call)} is better</span>`)}
        <span class="dim">Stronger colour: it matters more. Bare grass: it can't come up.</span>
      </p>
      <div
        class="map-field"
        role="img"
        aria-label="A field, coloured by the best call from each spot. The table has the figures."
      >
        <b class="ball-on">${exact.axes[1]}</b><b class="to-go">${exact.axes[2]}</b>
        <div class="map-cells" @pointerleave=${() => (this.pointed = undefined)}>
          ${guard([exact, page], () => this.field())} ${this.tip()}
        </div>
        <b class="goal">End zone</b>
      </div>`;
  }

  private field(): TemplateResult {
    const cells = cellsOn(this.exact, this.page);
    const [columns = 1, rows = 1] = ([1, 2] as const).map((axis) =>
      cells.reduce((most, { at }) => Math.max(most, at[axis]), 1),
    );
    const x = (yard: number) => (100 * (columns - yard + 0.5)) / columns;
    const y = (toGo: number) => (100 * (toGo - 0.5)) / rows;
    const ticks = (most: number, every: number) =>
      Array.from({ length: Math.floor(most / every) }, (_, index) => (index + 1) * every);
    const isLettered = columns <= MOST_LETTERED.columns && rows <= MOST_LETTERED.rows;

    const square = (cell: Cell) => {
      const [left, top] = [x(cell.at[1]), y(cell.at[2])];
      const strength = Math.min((Math.max(...cell.chances) - Math.min(...cell.chances)) / DECISIVE, 1);
      return svg`<rect class=${cell.best ?? 'either'} x="${left - 50 / columns}%" y="${top - 50 / rows}%" width="${100 / columns}%" height="${100 / rows}%"
          .style=${`--strength: ${Math.round(15 + 85 * strength)}%`} @pointerenter=${() => (this.pointed = { cell, left, top })} />
        ${isLettered ? svg`<text class="letter" x="${left}%" y="${top}%">${cell.best?.charAt(0).toUpperCase() ?? '='}</text>` : nothing}`;
    };
    return html`<svg>
      ${ticks(columns, columns > 60 ? 10 : 5).map((yard) => svg`<line x1="${x(yard)}%" x2="${x(yard)}%" y2="100%" /><text x="${x(yard)}%" y="-0.7em">${yard}</text>`)}
      ${[1, ...ticks(rows, rows > 40 ? 10 : 5)].map((toGo) => svg`<text x="-0.9em" y="${y(toGo)}%">${toGo}</text>`)}
      ${cells.map(square)}
    </svg>`;
  }

  private tip(): unknown {
    if (!this.pointed) return nothing;
    const { cell, left, top } = this.pointed;
    const [down, ballOn, toGo] = cell.at;
    const style = `left: ${left}%; top: ${top}%; translate: ${left > 50 ? '-108%' : '8%'} ${top > 50 ? '-108%' : '8%'}`;
    return html`<p class="map-tip" role="tooltip" .style=${style}>
      <b>Down ${down}, ${toGo} to go, on the ${ballOn}</b>
      ${this.exact.calls.map((call, index) => html`<span>A ${call} wins ${likelihood(cell.chances[index] ?? 0)}</span>`)}
    </p>`;
  }
}
