/** Shows how a pasted list was read: the columns that were taken, and the lines that weren't used. */
import { html, nothing } from 'lit';
import type { LineNote, TableColumns } from '../../main/engine/pasted-table';
import type { ColumnPick } from '../../main/host/picked-columns';
import { selectField } from './forms';
import { count } from './words';
import './pasted-list.css';

const MOST_NOTES = 200;

/** With no `name` label, only the value's column is offered. */
export function columnFields(
  tables: TableColumns[],
  labels: { name?: string; value: string },
  pick: (columns: ColumnPick) => unknown,
): unknown {
  return tables.map(({ id: table, headings, name, value }, place) => {
    const field = (label: string, taken: number[], onChange: (columns: number[]) => unknown) => {
      const choices = [...(taken.length === 1 ? [] : [taken]), ...headings.map((_, column) => [column])];
      const titleOf = (columns: number[]) => columns.map((column) => headings[column]).join(' and ') || 'None';
      return selectField(
        tables.length > 1 ? `${label}, table ${place + 1}` : label,
        choices.map((columns) => [JSON.stringify(columns), titleOf(columns)]),
        JSON.stringify(taken),
        (chosen) => onChange(JSON.parse(chosen) as number[]),
      );
    };
    return html`<div class="column-fields">
      ${labels.name ? field(labels.name, name, (columns) => pick({ table, name: columns })) : nothing}
      ${field(labels.value, [value], ([column = value]) => pick({ table, value: column }))}
    </div>`;
  });
}

/** Mistakes come first, so that a chat's small talk doesn't bury them. */
export function lineNotes(notes: LineNote[], show: (line: number) => void): unknown {
  if (notes.length === 0) return nothing;
  const shown = [...notes].sort((one, other) => Number(other.isMistake) - Number(one.isMistake)).slice(0, MOST_NOTES);
  return html`<ul class="line-notes" aria-label="Lines to look at">
    ${shown.map(
      ({ line, text, isMistake }) =>
        html`<li>
          <span class=${isMistake ? 'problem' : 'dim'}>${text}</span>
          <button class="quiet" aria-label="Show line ${line}" @click=${() => show(line)}>Show</button>
        </li>`,
    )}
    ${notes.length > shown.length ? html`<li class="dim">And ${count(notes.length - shown.length, 'more line')}.</li>` : nothing}
  </ul>`;
}

export function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split('\n');
  const end = lines.slice(0, line).join('\n').length;
  box.focus();
  box.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  box.scrollTop = (box.scrollHeight * line) / lines.length - box.clientHeight / 2;
}
