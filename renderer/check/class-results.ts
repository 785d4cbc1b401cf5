import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { CheckView, ClassRow, ClassTable } from '../../main/host/check/view';
import { request } from '../common/bridge';
import { valueOf } from '../common/forms';
import { icon } from '../common/icons';
import { View } from '../common/view';
import { count } from '../common/words';
import { projectButton } from '../projector/chooser';
import { exportButtons, runBar } from './run-bar';
import './student-drawing';
import { verdictMark, VERDICTS } from './verdicts';
import './class-results.css';

const MOST_SLIPS = 3;

const byName = (one: ClassRow, other: ClassRow) => one.name.localeCompare(other.name, undefined, { numeric: true });
/** What the checker couldn't settle needs the teacher's eyes first. */
const urgency = (verdict?: ClassRow['verdict']) => (verdict ? VERDICTS.indexOf(verdict) : VERDICTS.length);

const studentLink = (name: string) =>
  html`<button class="link" data-student=${name} @click=${() => request('showStudent', name)}>
    <bdi>${name}</bdi>
  </button>`;

function tableRow({ name, verdict, isWaiting, cells, finding, hasComment }: ClassRow, rules: number): TemplateResult {
  const state = isWaiting ? 'Waiting…' : 'Not checked';
  return html`<tr class=${isWaiting ? 'waiting-row' : ''}>
    <th scope="row">${studentLink(name)}</th>
    <td>${verdict ? verdictMark(verdict) : html`<span class="dim">${state}</span>`}</td>
    ${cells.map((cell) => html`<td class="cell">${verdictMark(cell.verdict, { showsWord: false, isOverruled: cell.isOverruled })}</td>`)}
    <td class="finding dim" colspan=${1 + rules - cells.length} title=${finding}>
      ${hasComment ? html`<span class="badge">Comment</span> ` : nothing}${finding}
    </td>
  </tr>`;
}

/** A table of students by rules, which fills in as results arrive. */
@customElement('class-results')
export class ClassResults extends View {
  @property({ attribute: false }) view!: CheckView;
  @property({ attribute: false }) onOrder?: (names: string[]) => void;
  /** `name`, `verdict` or a rule. */
  @state() private sortBy = 'verdict';
  /** A verdict, or a rule that was broken. */
  @state() private filter = '';
  @state() private search = '';
  @state() private showsDrawings = false;
  private readonly results = new Task(this, { args: () => [this.view.revision], task: () => request('classTable') });

  protected override render(): unknown {
    const { open } = this.view;
    const table = this.results.value;
    return html`<div class="row check-head">
        <button class="quiet" @click=${() => request('leaveCheck')}>${icon('left')} All checks</button>
        <div class="check-title">
          <h1 tabindex="-1" data-first-focus><bdi class="as-typed">${open?.title}</bdi></h1>
          <p class="dim">${open?.assignment}</p>
        </div>
        ${runBar(this.view)} ${table?.slips.length && !open?.progress ? projectButton('slips') : nothing}
        ${exportButtons(true)}
      </div>
      ${table && this.slips(table)} ${table && this.students(table)}`;
  }

  private slips({ slips, rows }: ClassTable): unknown {
    if (slips.length === 0) return nothing;
    const checked = rows.filter(({ verdict }) => verdict).length;
    return html`<ul class="slips" aria-label="Slips that the class shares">
      ${slips.slice(0, MOST_SLIPS).map(
        ({ rule, students, slip }) =>
          html`<li>
            <button aria-pressed=${this.filter === rule} @click=${() => this.toggle(rule)}>
              <span><b>${students} of ${checked}</b> break the ${rule} rule</span
              >${slip ? html`<small>Most often, the program ${slip}.</small>` : nothing}
            </button>
          </li>`,
      )}
    </ul>`;
  }
  private students(table: ClassTable): TemplateResult {
    const { rules, rows: all } = table;
    const verdictIn = (row: ClassRow, column: string) =>
      rules.includes(column) ? row.cells[rules.indexOf(column)]?.verdict : row.verdict;
    const passes = (row: ClassRow) =>
      rules.includes(this.filter) ? verdictIn(row, this.filter) === 'broken' : [row.verdict, ''].includes(this.filter);
    const rank = (row: ClassRow) => (this.sortBy === 'name' ? 0 : urgency(verdictIn(row, this.sortBy)));
    const rows = all
      .filter((row) => passes(row) && row.name.toLowerCase().includes(this.search.trim().toLowerCase()))
      .sort((one, other) => rank(one) - rank(other) || byName(one, other));
    this.onOrder?.(rows.map(({ name }) => name));

    return html`<div class="panel stack">
      <div class="row">
        <button aria-pressed=${this.filter === ''} @click=${() => (this.filter = '')}>
          ${count(all.length, 'student')}
        </button>
        ${VERDICTS.map((verdict) => html`<button aria-pressed=${this.filter === verdict} @click=${() => this.toggle(verdict)}>${verdictMark(verdict)} ${all.filter((row) => row.verdict === verdict).length}</button>`)}
        <input
          class="end search"
          type="search"
          aria-label="Find a student"
          placeholder="Find a student"
          @input=${(event: Event) => (this.search = valueOf(event))}
        />
        ${all.some(({ hasDrawing }) => hasDrawing) ? html`<button aria-pressed=${this.showsDrawings} @click=${() => (this.showsDrawings = !this.showsDrawings)}>Drawings</button>` : nothing}
      </div>
      ${this.showsDrawings ? this.gallery(rows) : this.table(rules, rows)}
      ${rows.length === 0 ? html`<p class="empty">Nobody fits that.</p>` : nothing}
    </div>`;
  }

  private table(rules: string[], rows: ClassRow[]): TemplateResult {
    const heading = (column: string, label: string, kind = '') =>
      html`<th scope="col" class=${kind} aria-sort=${this.sortBy === column ? 'ascending' : nothing}>
        <button class="link" @click=${() => (this.sortBy = column)}>${label}</button>
      </th>`;
    return html`<table class="marks" aria-label="Students by rules">
      <thead>
        <tr>
          ${heading('name', 'Student')} ${heading('verdict', 'Verdict')}
          ${rules.map((rule) => heading(rule, rule, 'cell'))}
          <th scope="col" class="finding">First finding</th>
        </tr>
      </thead>
      <tbody>
        ${repeat(
          rows,
          ({ name }) => name,
          (row) => tableRow(row, rules.length),
        )}
      </tbody>
    </table>`;
  }

  private gallery(rows: ClassRow[]): TemplateResult {
    return html`<ul class="gallery" aria-label="Drawings at the start and at the end of a drive">
      ${repeat(
        rows,
        ({ name }) => name,
        ({ name, hasDrawing, isWaiting }) =>
          html`<li>
            ${hasDrawing ? html`<student-drawing .name=${name} .version=${isWaiting}></student-drawing>` : html`<p class="no-drawing dim">No drawing</p>`}
            ${studentLink(name)}
          </li>`,
      )}
    </ul>`;
  }

  private toggle(filter: string): void {
    this.filter = this.filter === filter ? '' : filter;
  }
}
