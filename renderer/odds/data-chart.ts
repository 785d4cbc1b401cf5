import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { tableFigure } from '../../main/engine/figures';
import { request } from '../common/bridge';
import { View } from '../common/view';
import type { ChartSpec, Figures } from './chart-spec';
import type { DrawnChart } from './draw-chart';

const show = (cell: string | number) => (typeof cell === 'string' ? cell : tableFigure(cell));

/** A chart, with a table view and CSV export of the same figures. */
@customElement('data-chart')
export class DataChart extends View {
  @property({ attribute: false }) spec!: ChartSpec | Figures;
  /** What the figures belong to, for the exported file. */
  @property({ attribute: false }) about: Record<string, string> = {};
  /** For figures that bring their own picture, and their own buttons. */
  @property({ attribute: false }) picture?: unknown;
  @property({ attribute: false }) tools?: unknown;
  @state() private showsTable = false;
  private drawn?: DrawnChart;
  /** A canvas doesn't follow the style sheet by itself. */
  private readonly themeChanges = new MutationObserver(() => this.requestUpdate());

  override connectedCallback(): void {
    super.connectedCallback();
    this.themeChanges.observe(document.documentElement, { attributes: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.themeChanges.disconnect();
    this.erase();
  }

  protected override render(): unknown {
    const { name, title, columns, rows, aboutRows } = this.spec;
    return html`<div class="row">
        <h3>${title}</h3>
        ${this.tools}
        <button
          class="quiet end"
          aria-label="Table of ${title}"
          aria-pressed=${this.showsTable}
          @click=${() => (this.showsTable = !this.showsTable)}
        >
          Table
        </button>
        <button
          class="quiet"
          aria-label="Export CSV of ${title}"
          @click=${() => request('exportChart', { name, about: this.about, rows: [columns, ...rows], aboutRows })}
        >
          Export CSV
        </button>
      </div>
      ${
        this.showsTable
          ? html`<div class="chart-table" role="region" tabindex="0" aria-label="${title}, as a table">
              <table>
                <thead>
                  <tr>
                    ${columns.map((column) => html`<th scope="col">${column}</th>`)}
                  </tr>
                </thead>
                <tbody>
                  ${rows.map(
                    (cells) =>
                      html`<tr>
                        ${cells.map((cell) => html`<td>${show(cell)}</td>`)}
                      </tr>`,
                  )}
                </tbody>
              </table>
            </div>`
          : (this.picture ??
            html`<div class="chart-canvas">
              <canvas role="img" aria-label="${title}, as a chart. The table has the figures."></canvas>
            </div>`)
      }`;
  }

  protected override updated(): void {
    if (this.picture) return;
    void import('./draw-chart').then(({ drawChart }) => {
      const canvas = this.querySelector('canvas');
      if (canvas && this.isConnected && 'series' in this.spec) this.drawn = drawChart(canvas, this.spec, this.drawn);
      else this.erase();
    });
  }

  private erase(): void {
    this.drawn?.destroy();
    this.drawn = undefined;
  }
}
