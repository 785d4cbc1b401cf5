import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { GameInfo } from '../../main/host/catalog';
import type { HistoryPage, HistoryRow, Records } from '../../main/host/storage/history';
import { request } from '../common/bridge';
import { figures, selectField } from '../common/forms';
import { View } from '../common/view';
import { formatDate } from '../common/words';
import './history.css';

/** The next game moves up under the button, where a Space meant to scroll would delete it too. */
const takeNoFocus = (event: MouseEvent) => event.preventDefault();

function row({ name, date, title, result, code, houseRules, marks }: HistoryRow): TemplateResult {
  const when = formatDate(date);
  return html`<tr>
    <td>${when}</td>
    <th scope="row">${title}</th>
    <td>
      ${result} ${marks.map((mark) => html`<span class="badge">${mark}</span> `)}
      ${houseRules ? html`<span class="dim">House rules: ${houseRules}</span>` : nothing}
    </td>
    <td class="code">${code}</td>
    <td>
      <button aria-label="Open ${title}, ${when}" @click=${() => request('openStoredGame', name)}>Open</button>
      <button
        class="quiet"
        aria-label="Delete ${title}, ${when}"
        data-action="delete ${name}"
        @mousedown=${takeNoFocus}
        @click=${() => request('deleteStoredGame', name)}
      >
        Delete
      </button>
    </td>
  </tr>`;
}

function recordCard({ title, houseRules, figures: items }: Records, games: GameInfo[]): TemplateResult {
  const hasHandout = games.some((game) => game.title === title && game.isAssignment);
  return html`<li class="panel">
    <h2>${title}</h2>
    <p class="dim">
      ${houseRules ? `House rules: ${houseRules}` : hasHandout ? "The handout's rules" : 'Any opponents'}
    </p>
    ${figures(items)}
  </li>`;
}

/** Rows come a page at a time, and the records follow once every game has been read, so it opens at once. */
@customElement('history-screen')
export class HistoryScreen extends View {
  @property({ attribute: false }) games: GameInfo[] = [];
  @property({ type: Number }) revision = 0;
  @property({ type: Boolean }) isKeeping = true;
  @property({ type: Boolean }) canPutBack = false;
  @state() private filter = '';
  @state() private page = 1;
  private readonly listing = new Task(this, {
    args: () => [this.page, this.filter, this.revision] as const,
    task: ([page, game]) => request('historyPage', { page, game: game || undefined }),
  });
  private readonly records = new Task(this, {
    args: () => [this.revision],
    task: async () => {
      await this.listing.taskComplete;
      return (await request('historyRecords')) ?? [];
    },
  });

  protected override updated(): void {
    // Deleting the last row takes its button, and the focus, away.
    if (document.activeElement === document.body) this.querySelector('h1')?.focus({ preventScroll: true });
  }

  protected override render(): unknown {
    const [listing, records] = [this.listing.value, this.records.value];
    const filters = [['', 'All games'] as const, ...this.games.map(({ id, title }) => [id, title] as const)];
    return html`<div class="row">
        <h1 tabindex="-1" data-autofocus>History</h1>
        ${this.canPutBack ? html`<button data-action="undelete" @click=${() => request('undoDelete')}>Put back the last deleted game</button>` : nothing}
        <button class="end" @click=${() => request('exportHistory', this.filter || undefined)}>Export as CSV</button>
        <button class="danger" @click=${() => request('showDialog', 'delete-all')}>Delete all my games</button>
      </div>
      ${this.isKeeping ? nothing : html`<p>New games aren't being kept. That can be changed in Settings.</p>`}
      ${
        records
          ? html`<ul class="records" aria-label="Records">
              ${records.map((record) => recordCard(record, this.games))}
            </ul>`
          : html`<p class="panel counting dim">Counting up the records…</p>`
      }
      <div class="panel stack">
        <div class="row list-head">
          ${selectField('Show', filters, this.filter, (game) => ([this.filter, this.page] = [game, 1]))}
          <p class="dim">Games marked Scripted or Undo used stay out of the records.</p>
          ${listing && this.pager(listing)}
        </div>
        ${listing?.tooNew ? html`<p>Games from a later version of Homeroom Arcade aren't listed, and are left as they are: ${listing.tooNew}.</p>` : nothing}
        ${listing && this.table(listing)}
      </div>`;
  }

  private table({ rows }: HistoryPage): TemplateResult {
    if (rows.length === 0) return html`<p class="empty">No games yet. Play one, and it will be here.</p>`;
    return html`<table aria-label="Games">
      <thead>
        <tr>
          ${['Started', 'Game', 'Result', 'Code'].map((heading) => html`<th scope="col">${heading}</th>`)}
          <th scope="col"><span class="visually-hidden">Actions</span></th>
        </tr>
      </thead>
      <tbody>
        ${rows.map(row)}
      </tbody>
    </table>`;
  }

  private pager({ page, pages, total }: HistoryPage): unknown {
    const turn = (label: string, to: number) => {
      const exists = to >= 1 && to <= pages;
      return html`<button aria-disabled=${!exists} @click=${() => exists && (this.page = to)}>${label}</button>`;
    };
    if (pages === 1) return nothing;
    return html`<div class="row end">
      ${turn('Newer', page - 1)}
      <span role="status">Page ${page} of ${pages} (${total.toLocaleString('en')} games)</span>
      ${turn('Older', page + 1)}
    </div>`;
  }
}
