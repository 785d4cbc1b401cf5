/** A student's rows, each with its verdict, its points and a way to change either. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { StudentRow } from '../../main/host/check/student-page';
import { request } from '../common/bridge';
import { valueOf } from '../common/forms';
import { capitalize } from '../common/words';
import { pointsBox, pointsText } from './points';
import { verdictMark, VERDICTS } from './verdicts';

/** One row, or several that say the same thing. */
export type Fold = [StudentRow, ...StudentRow[]];

export function foldRows(rows: StudentRow[]): Fold[] {
  const folds: Fold[] = [];
  const areAlike = (one: StudentRow, other: StudentRow) =>
    one.finding?.why === other.finding?.why &&
    one.finding?.verdict === other.finding?.verdict &&
    one.verdict === other.verdict &&
    [one, other].every(({ finding, hasPoints }) => finding && !hasPoints);
  for (const row of rows) {
    const fold = folds.find(([first]) => areAlike(first, row));
    if (fold) fold.push(row);
    else folds.push([row]);
  }
  return folds;
}

function overruleBox(student: string, fold: Fold): TemplateResult {
  const [{ verdict, finding, hasPoints }] = fold;
  const isTheCheckers = verdict === finding?.verdict;
  const overrule = (event: Event) =>
    request('overrule', {
      student,
      rows: fold.map(({ key }) => key),
      verdict: VERDICTS.find((one) => one === valueOf(event)),
    });
  const [verb, undo] = finding ? ['Overrule', "The checker's"] : ['Decide', 'Undecided'];
  return html`<select aria-label="${verb} ${fold.map(({ name }) => name).join(', ')}" @change=${overrule}>
    <option value="" .selected=${live(isTheCheckers)}>
      ${isTheCheckers ? (hasPoints ? 'By points' : `${verb}…`) : undo}
    </option>
    ${VERDICTS.filter((one) => one !== (finding?.verdict ?? 'unsure')).map(
      (one) => html`<option value=${one} .selected=${live(one === verdict)}>${capitalize(one)}</option>`,
    )}
  </select>`;
}

function points(student: string, fold: Fold): unknown {
  const [{ name, key, earned, hasPoints }, ...others] = fold;
  const outOf = fold.reduce((total, row) => total + row.outOf, 0);
  if (outOf === 0) return html`<span class="points dim">No points</span>`;
  if (others.length === 0)
    return pointsBox(`Points for ${name}`, earned, (typed) => request('givePoints', { student, row: key, typed }), {
      outOf,
      isTeachers: hasPoints,
    });
  const together = earned === undefined ? '–' : pointsText(fold.reduce((total, row) => total + (row.earned ?? 0), 0));
  return html`<span class="points"><b>${together}</b> <span class="dim">/ ${pointsText(outOf)}</span></span>`;
}

export interface RowOptions {
  student: string;
  isCurrent: boolean;
  isMarked: boolean;
  onSelect: () => void;
  onUnfold: () => void;
  /** What stands under the finding. */
  more: unknown;
}

export function ruleRow(fold: Fold, { student, isCurrent, isMarked, onSelect, onUnfold, more }: RowOptions): unknown {
  const [{ verdict, finding, turn, isOwn }] = fold;
  const why = finding?.why ?? (isOwn ? '' : 'This check has no finding on it. Check again, or decide it yourself.');
  // A row that opened as the mouse went down would move its button away from the click.
  const onFocus = ({ target }: Event) => target instanceof Element && target.matches(':focus-visible') && onSelect();
  return html`<li aria-current=${isCurrent ? 'true' : nothing} @focusin=${onFocus} @click=${onSelect}>
    <div class="rule-line">
      ${verdictMark(verdict, { showsWord: false, isOverruled: verdict !== finding?.verdict })}
      <div class="rule-names">
        ${fold.map(({ name }) => html`<h2><bdi>${name}</bdi></h2>`)}
        ${turn ? html`<span class="badge">${turn}</span>` : nothing}
        ${fold.length > 1 ? html`<button class="link dim" @click=${onUnfold}>Take them one by one</button>` : nothing}
      </div>
      ${isMarked ? points(student, fold) : nothing} ${overruleBox(student, fold)}
    </div>
    ${why ? html`<p class=${finding?.verdict === 'followed' ? 'dim' : ''}>${why}</p>` : nothing} ${more}
  </li>`;
}
