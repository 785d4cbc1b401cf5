import { Task, TaskStatus } from '@lit/task';
import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Order } from '../../main/games/season/ranking';
import type { ContestView } from '../../main/host/contest/contest';
import type { Problem } from '../../main/host/problem';
import { request } from '../common/bridge';
import { problemLine, valueOf } from '../common/forms';
import { columnFields, lineNotes, selectLine } from '../common/pasted-list';
import { View } from '../common/view';
import { count } from '../common/words';
import { readFiles } from '../shell/file-drop';
import './season-code';
import { standingsTable } from './standings-table';
import './contest.css';

const ORDERS: [Order, string][] = [
  ['calls', 'Best calls'],
  ['wins', 'Most wins'],
];

const COLUMN_LABELS = { name: 'Name column', value: 'Code column' };

const addFiles = async (files: Iterable<File>) => request('addContestFiles', await readFiles([...files]));

@customElement('contest-screen')
export class ContestScreen extends View {
  @property({ attribute: false }) view!: ContestView;
  @property({ type: Boolean }) isKeeping = true;
  @state() private problem?: Problem;
  @query('textarea') private readonly box?: HTMLTextAreaElement;
  @query('[type=file]') private readonly picker!: HTMLInputElement;

  /** Wrapped, so that the same text from the host is still put back in the box. */
  private readonly list = new Task(this, {
    args: () => [this.view.textRevision],
    task: async () => ({ text: (await request('contestList')) ?? '' }),
  });

  private readonly standings = new Task(this, { args: () => [this.view.revision], task: () => request('standings') });

  protected override firstUpdated(): void {
    this.addEventListener('drop', (event) => {
      const files = [...(event.dataTransfer?.files ?? [])].filter(({ name }) => !name.endsWith('.homeroom'));
      if (files.length === 0) return;
      event.preventDefault();
      void addFiles(files);
    });
  }

  /** The focus stays in the list when its box is replaced. */
  protected override update(changed: PropertyValues<this>): void {
    const hadFocus = document.activeElement?.id === 'results';
    super.update(changed);
    if (hadFocus) this.box?.focus({ preventScroll: true });
  }

  protected override render(): unknown {
    const table = this.standings.value;
    return html`<div class="stack">
        <h1 tabindex="-1" data-autofocus>Contest</h1>
        <season-code class="panel stack" .view=${this.view}></season-code>
        ${this.view.code ? this.results() : nothing}
      </div>
      <section class="panel stack" aria-labelledby="standings-title" aria-busy=${this.view.isRanking}>
        ${this.tools(table?.students ?? 0)} ${table && lineNotes(table.notes, this.showLine)}
        ${table?.students ? guard([table], () => standingsTable(table.rows, this.showLine)) : html`<p class="empty">The standings fill in as result codes arrive.</p>`}
        <p class="dim">
          Calls cost is the wins that a player's calls gave up against best play, however the plays then turned out.
          This is for fun, not for marks: a season can be replayed.
        </p>
      </section>`;
  }

  private results(): unknown {
    const list = this.list.value;
    const onInput = async (event: Event) => (this.problem = await request('typeContestList', valueOf(event)));
    const onPick = () => void addFiles(this.picker.files ?? []).then(() => (this.picker.value = ''));
    // Text from the host gets a new box, since the old one's undo would splice stale lines into it.
    const box = html`<textarea
      id="results"
      rows="8"
      data-autofocus
      wrap="off"
      spellcheck="false"
      placeholder="Paste a chat, or drop a form's CSV"
      .value=${list?.text ?? ''}
      ?readonly=${this.list.status === TaskStatus.PENDING}
      @input=${onInput}
    ></textarea>`;
    return html`<div class="panel stack">
      <div class="field">
        <label for="results">Results: a name and a result code on each line</label>
        ${keyed(list, box)}
      </div>
      ${problemLine(this.problem)}
      ${columnFields(this.standings.value?.tables ?? [], COLUMN_LABELS, (columns) => request('pickContestColumns', columns))}
      <div class="row">
        <button @click=${() => this.picker.click()}>Add a file</button
        ><input type="file" multiple hidden @change=${onPick} />
      </div>
      ${this.isKeeping ? nothing : html`<p class="dim">Keep my games is off, so this list lasts only until the app closes.</p>`}
    </div>`;
  }

  private tools(students: number): unknown {
    return html`<div class="row">
      <h2 id="standings-title">Standings</h2>
      <span class="dim grows" role="status">${students > 0 ? count(students, 'player') : ''}</span>
      ${ORDERS.map(([order, label]) => html`<button aria-pressed=${order === this.view.order} @click=${() => request('sortStandings', order)}>${label}</button>`)}
      <button class="quiet" @click=${() => request('exportStandings')}>Export CSV</button>
    </div>`;
  }

  private readonly showLine = (line: number): void => {
    if (this.box) selectLine(this.box, line);
  };
}
