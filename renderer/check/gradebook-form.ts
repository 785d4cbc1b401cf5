import { Task } from '@lit/task';
import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Requests } from '../../main/host/host';
import { request } from '../common/bridge';
import { selectField, valueOf } from '../common/forms';
import { View } from '../common/view';
import { count } from '../common/words';

type Gradebook = NonNullable<Requests['gradebook']['answer']>;

/** With more, it is the wrong file or the wrong column, and picking them one by one is no cure. */
const MOST_PICKED_BY_HAND = 40;
const KINDS = { canvas: "Canvas's gradebook", moodle: "Moodle's worksheet" };

function columnField(
  label: string,
  options: [number, string][],
  chosen: number | undefined,
  pick: (column: number) => unknown,
) {
  const known = options.map(([column, heading]) => [String(column), heading] as const);
  const all = chosen === undefined ? [['', 'Choose a column…'] as const, ...known] : known;
  return selectField(label, all, String(chosen ?? ''), (column) => column && pick(Number(column)));
}

function columns({ headings, isById, nameColumns, markColumn, markColumns, newColumn, platform }: Gradebook): unknown {
  const headed = (some: number[]) => some.map((column): [number, string] => [column, headings[column] ?? '']);
  const named = headings.flatMap((heading, column) => (heading ? column : []));
  const forMarks = headed(platform ? markColumns : named.filter((column) => !nameColumns.includes(column)));
  if (platform !== 'moodle') forMarks.push([newColumn, 'A new column']);
  const names =
    nameColumns.length > 1
      ? html`<p class="dim">Names are read from ${nameColumns.map((column) => headings[column]).join(' and ')}.</p>`
      : columnField('Names are in', headed(named), nameColumns[0], (nameColumn) =>
          request('pickGradebookColumn', { nameColumn }),
        );
  return html`<div class="row columns">
    ${isById ? nothing : names}
    ${columnField('Marks go in', forMarks, markColumn, (column) => request('pickGradebookColumn', { markColumn: column }))}
  </div>`;
}

function rowPickers({ filled, picked }: Gradebook): unknown {
  const { unmatched = [], spareRows = [] } = filled ?? {};
  const students = [...new Set([...unmatched, ...picked.map(({ student }) => student)])].sort();
  if (students.length === 0 || students.length > MOST_PICKED_BY_HAND || spareRows.length + picked.length === 0)
    return nothing;
  const picker = (student: string) => {
    const own = picked.filter((pick) => pick.student === student);
    const pick = (event: Event) => request('pickGradebookRow', { student, line: Number(valueOf(event)) || undefined });
    return html`<label class="field">
      <span><bdi>${student}</bdi> is</span>
      <select aria-label="The row for ${student}" @change=${pick}>
        <option value="" .selected=${live(own.length === 0)}>Not in the gradebook</option>
        ${[...own, ...spareRows].map(({ line, name }) => html`<option value=${line} .selected=${live(line === own[0]?.line)}>${name}</option>`)}
      </select>
    </label>`;
  };
  return html`<div class="row columns">${repeat(students, (student) => student, picker)}</div>`;
}

/** The last look at a gradebook before it is saved: which columns, and who is missing. */
@customElement('gradebook-form')
export class GradebookForm extends View {
  @property({ type: Number }) revision = 0;
  private readonly gradebook = new Task(this, { args: () => [this.revision], task: () => request('gradebook') });

  protected override render(): unknown {
    const gradebook = this.gradebook.value;
    if (!gradebook) return nothing;
    const { name, platform, isById, filled, cautions } = gradebook;
    return html`<section class="panel stack" aria-labelledby="gradebook">
      <h2 id="gradebook">Fill in <bdi class="as-typed">${name}</bdi></h2>
      <p>
        ${platform ? `It is ${KINDS[platform]}. ` : ''}Students are matched by ${isById ? 'id' : 'name'}, and nothing
        changes but the marks${platform === 'moodle' ? ' and the feedback comments' : ''}.
      </p>
      ${columns(gradebook)} ${cautions.map((caution) => html`<p class="caution">${caution}</p>`)}
      ${rowPickers(gradebook)}
      <div class="row">
        <button
          class="primary"
          aria-disabled=${!filled?.marks}
          @click=${() => filled?.marks && request('saveGradebook')}
        >
          ${filled ? `Save it with ${count(filled.marks, 'mark')}` : 'Save it'}
        </button>
        <button @click=${() => request('showPanel')}>Back to the class</button>
      </div>
    </section>`;
  }
}
