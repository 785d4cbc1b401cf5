import { Task } from '@lit/task';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Verdict } from '../../main/check/report';
import type { ClassRow, ClassTable } from '../../main/host/check/class-table';
import type { CheckView } from '../../main/host/check/view';
import { request } from '../common/bridge';
import { valueOf } from '../common/forms';
import { icon } from '../common/icons';
import { View } from '../common/view';
import { count } from '../common/words';
import { projectButton } from '../projector/chooser';
import './gradebook-form';
import { pointsText } from './points';
import './rubric-form';
import { exportButtons, runBar } from './run-bar';
import './student-drawing';
import { verdictMark, VERDICTS } from './verdicts';
import './class-results.css';

const MOST_SLIPS = 3;

type Column = 'name' | 'mark' | 'verdict' | number;

const byName = (one: ClassRow, other: ClassRow) => one.name.localeCompare(other.name, undefined, { numeric: true });
/** What the checker couldn't settle needs the teacher's eyes first. */
const urgency = (verdict?: Verdict) => (verdict ? VERDICTS.indexOf(verdict) : VERDICTS.length);

const studentLink = (name: string) =>
  html`<button class="link" data-student=${name} @click=${() => request('showStudent', name)}>
    <bdi>${name}</bdi>
  </button>`;

function tableRow({ name, isWaiting, result }: ClassRow, rules: number): TemplateResult {
  const student = html`<th scope="row">${studentLink(name)}</th>`;
  if (!result)
    return html`<tr>
      ${student}
      <td></td>
      <td class="dim" colspan=${rules + 2}>${isWaiting ? 'Waiting…' : 'Not checked'}</td>
    </tr>`;
  const { verdict, mark, cells, finding, isLate, sameAs, hasComment } = result;
  const same = sameAs.length > 1 ? `Same as ${sameAs.length} others` : `Same as ${sameAs[0]}`;
  const badges = [isLate && 'Late', sameAs.length > 0 && same, hasComment && 'Comment'];
  return html`<tr class=${isWaiting ? 'waiting-row' : ''}>
    ${student}
    <td class="mark">${mark === undefined ? html`<span class="dim">To mark</span>` : pointsText(mark)}</td>
    <td>${verdictMark(verdict)}</td>
    ${cells.map((cell) => html`<td class="cell">${verdictMark(cell.verdict, { showsWord: false, isOverruled: cell.isOverruled })}</td>`)}
    <td class="finding dim" title=${finding}>
      ${badges.map((badge) => (badge ? html`<bdi class="badge">${badge}</bdi> ` : nothing))}${finding}
    </td>
  </tr>`;
}

/** The job from left to right. The gold button is the one to press next, unless a panel has its own. */
function steps({ outOf, left, rows }: ClassTable, hasPanel: boolean): TemplateResult {
  const canMark = rows.some(({ result }) => result && result.mark === undefined);
  return html`<ol class="panel steps" aria-label="Marking">
    <li>
      <span>Out of <b>${pointsText(outOf)}</b></span>
      <button @click=${() => request('showPanel', 'rubric')}>Rubric</button>
    </li>
    <li>
      <span role="status">${left > 0 ? html`<b>${left}</b> left to mark` : 'Everyone has a mark'}</span>
      ${canMark ? html`<button class=${hasPanel ? '' : 'primary'} @click=${() => request('markNext')}>Mark the next</button>` : nothing}
    </li>
    <li>
      <button class=${left > 0 || hasPanel ? '' : 'primary'} @click=${() => request('openGradebook')}>
        Fill in my gradebook
      </button>
      <button @click=${() => request('returnFeedback')}>Return feedback</button>
    </li>
  </ol>`;
}

/** A table of students by rules, which fills in as results arrive. */
@customElement('class-results')
export class ClassResults extends View {
  @property({ attribute: false }) view!: CheckView;
  @property({ attribute: false }) onOrder?: (names: string[]) => void;
  /** A number is the place of one of the rubric's rows. */
  @state() private sortBy: Column = 'verdict';
  /** A verdict, or a rule that was broken. */
  @state() private filter = '';
  @state() private search = '';
  @state() private showsDrawings = false;
  private readonly results = new Task(this, {
    // Behind a student's page it can wait, or a class of hundreds would be sent again for each key of a comment.
    args: () => [this.view.student === undefined && this.view.revision],
    task: () => request('classTable'),
  });

  /** A row that is sorted into another place would lose the focus. */
  protected override update(changed: PropertyValues<this>): void {
    const focused = document.activeElement;
    super.update(changed);
    if (focused instanceof HTMLElement && document.activeElement === document.body) focused.focus();
  }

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
        ${exportButtons()}
      </div>
      ${table && [steps(table, this.view.panel !== undefined), this.body(table)]}`;
  }

  private body(table: ClassTable): unknown {
    const { panel, revision } = this.view;
    if (panel === 'rubric') return html`<rubric-form .revision=${revision}></rubric-form>`;
    if (panel === 'gradebook') return html`<gradebook-form .revision=${revision}></gradebook-form>`;
    return [this.slips(table), this.students(table)];
  }

  private slips({ slips, programs }: ClassTable): unknown {
    if (slips.length === 0) return nothing;
    return html`<ul class="slips" aria-label="Slips that the class shares">
      ${slips.slice(0, MOST_SLIPS).map(
        ({ rule, students, slip }) =>
          html`<li>
            <button aria-pressed=${this.filter === rule} @click=${() => this.toggle(rule)}>
              <span><b>${students} of ${programs}</b> programs break the ${rule} rule</span
              >${slip ? html`<small>Most often, the program ${slip}.</small>` : nothing}
            </button>
          </li>`,
      )}
    </ul>`;
  }

  private students(table: ClassTable): TemplateResult {
    const { rules, rows: all } = table;
    const { filter, sortBy } = this;
    const passes = ({ result }: ClassRow) =>
      [result?.verdict, ''].includes(filter) || result?.cells[rules.indexOf(filter)]?.verdict === 'broken';
    const rank = ({ result }: ClassRow) => {
      if (typeof sortBy === 'number') return urgency(result?.cells[sortBy]?.verdict);
      return { name: 0, mark: result?.mark ?? -1, verdict: urgency(result?.verdict) }[sortBy];
    };
    const rows = all
      .filter((row) => passes(row) && row.name.toLowerCase().includes(this.search.trim().toLowerCase()))
      .sort((one, other) => rank(one) - rank(other) || byName(one, other));
    this.onOrder?.(rows.map(({ name }) => name));

    return html`<div class="panel stack">
      <div class="row">
        <button aria-pressed=${this.filter === ''} @click=${() => (this.filter = '')}>
          ${count(all.length, 'student')}
        </button>
        ${VERDICTS.map((verdict) => html`<button aria-pressed=${this.filter === verdict} @click=${() => this.toggle(verdict)}>${verdictMark(verdict)} ${all.filter((row) => row.result?.verdict === verdict).length}</button>`)}
        <input
          class="end search"
          type="search"
          aria-label="Find a student"
          placeholder="Find a student"
          @input=${(event: Event) => (this.search = valueOf(event))}
        />
        ${all.some(({ result }) => result?.hasDrawing) ? html`<button aria-pressed=${this.showsDrawings} @click=${() => (this.showsDrawings = !this.showsDrawings)}>Drawings</button>` : nothing}
      </div>
      ${this.showsDrawings ? this.gallery(rows) : this.table(table, rows)}
      ${rows.length === 0 ? html`<p class="empty">Nobody fits that.</p>` : nothing}
    </div>`;
  }

  private table({ rules, outOf }: ClassTable, rows: ClassRow[]): TemplateResult {
    const heading = (column: Column, label: string, kind = '') =>
      html`<th scope="col" class=${kind} aria-sort=${this.sortBy === column ? 'ascending' : nothing}>
        <button class="link" title=${label} @click=${() => (this.sortBy = column)}><span>${label}</span></button>
      </th>`;
    return html`<table class="marks" aria-label="Students by rules">
      <thead>
        <tr>
          ${heading('name', 'Student')} ${heading('mark', `Out of ${pointsText(outOf)}`, 'mark')}
          ${heading('verdict', 'Verdict')} ${rules.map((rule, place) => heading(place, rule, 'cell'))}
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
        ({ name, result, isWaiting }) =>
          html`<li>
            ${result?.hasDrawing ? html`<student-drawing .name=${name} .version=${isWaiting}></student-drawing>` : html`<p class="no-drawing dim">No drawing</p>`}
            ${studentLink(name)}
          </li>`,
      )}
    </ul>`;
  }

  private toggle(filter: string): void {
    this.filter = this.filter === filter ? '' : filter;
  }
}
