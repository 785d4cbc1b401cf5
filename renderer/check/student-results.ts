import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Verdict } from '../../main/check/report';
import type { StudentPage, StudentRow } from '../../main/host/check/student-page';
import type { CheckView } from '../../main/host/check/view';
import { request } from '../common/bridge';
import { LONGEST_INPUT, valueOf } from '../common/forms';
import { icon } from '../common/icons';
import { isTextBox, keyOf } from '../common/keys';
import { View } from '../common/view';
import { count } from '../common/words';
import { codeOf, exampleOf, type CodeChoice } from './evidence';
import { pointsBox } from './points';
import { foldRows, ruleRow, type Fold } from './rule-rows';
import { runBar } from './run-bar';
import './student-drawing';
import { aboutTheWork, whatChanged } from './student-notes';
import { verdictMark } from './verdicts';
import './student-results.css';

const OTHER_KEYS = html`<p class="dim keys">
  <span><kbd>J</kbd> <kbd>K</kbd> another row</span> <span><kbd>P</kbd> its points</span>
  <span><kbd>U</kbd> the checker's verdict</span> <span><kbd>C</kbd> comment</span>
  <span><kbd>S</kbd> comment on the slip</span> <span><kbd>M</kbd> mark</span> <span><kbd>Esc</kbd> out of a box</span>
</p>`;

const needsDeciding = (fold: Fold) => fold.some(({ isUndecided }) => isUndecided);

/** `version` changes when the text has other than by typing, since the host's copy would undo a fast typist's last key. */
function commentBox(id: string, label: string, text: string, version: unknown[], send: (text: string) => unknown) {
  return html`<div class="field">
    <label for=${id}>${label}</label>
    <textarea
      id=${id}
      rows="2"
      dir="auto"
      maxlength=${LONGEST_INPUT}
      .value=${guard(version, () => live(text))}
      @input=${(event: Event) => send(valueOf(event))}
    ></textarea>
  </div>`;
}

function slipComment({ slip, comment = '' }: StudentRow, { reloads }: StudentPage): unknown {
  if (!slip) return nothing;
  const label = `Comment for everyone with this slip (${count(slip.students.length, 'student')})`;
  return html`<div title=${slip.students.join(', ')}>
    ${commentBox('slip-comment', label, comment, [slip.key, reloads], (text) => request('commentOnSlip', { slip: slip.key, comment: text }))}
  </div>`;
}

/** One student on one screen: their rows beside the evidence, the code and the drawing, and keys to decide with. */
@customElement('student-results')
export class StudentResults extends View {
  @property({ attribute: false }) view!: CheckView;
  @property() name = '';
  @property({ attribute: false }) order: string[] = [];
  @property({ type: Boolean }) hasShortcuts = true;
  /** The key of a row. Until one is picked, it is the first that needs deciding. */
  @state() private picked?: string;
  @state() private code?: CodeChoice;
  @state() private isUnfolded = false;
  /** The rules that one click marked as followed, so that one more can take that back. */
  @state() private accepted: string[] = [];
  /** A key that comes after N is meant for the next student, and mustn't decide anything for this one. */
  private isLeaving = false;
  private revealed: Element | null = null;
  private readonly results = new Task(this, {
    args: () => [this.name, this.view.revision] as const,
    task: ([name]) => request('studentReport', name),
  });

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.onKeyDown);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.onKeyDown);
  }

  private get folds(): Fold[] {
    const rows = this.results.value?.rows ?? [];
    return this.isUnfolded ? rows.map((row) => [row]) : foldRows(rows);
  }

  /** The place in `folds` of the row that the keys act on. */
  private get current(): number {
    const { folds, picked } = this;
    const place = folds.findIndex((fold) => (picked ? fold.some(({ key }) => key === picked) : needsDeciding(fold)));
    return Math.max(place, 0);
  }

  protected override render(): unknown {
    const { view, name, order } = this;
    const page = this.results.value;
    const neighbour = (by: number, label: string, arrow: 'left' | 'right') => {
      const other = order.includes(name) ? order[order.indexOf(name) + by] : undefined;
      return html`<button
        class="quiet"
        aria-label=${label}
        title=${label}
        aria-disabled=${other === undefined}
        @click=${() => other !== undefined && request('showStudent', other)}
      >
        ${icon(arrow)}
      </button>`;
    };
    const played = page?.report.games ? `. ${count(page.report.games, 'game')} played` : '';
    return html`<div class="row check-head">
        <button class="quiet" @click=${() => request('showStudent')}>${icon('left')} The class</button>
        <div class="check-title">
          <h1 tabindex="-1" data-first-focus><bdi class="as-typed">${name}</bdi></h1>
          <p class="dim">${view.open?.assignment}${played}</p>
        </div>
        ${page && verdictMark(page.verdict, { isOverruled: page.verdict !== page.report.verdict })}
        ${page?.report.origin?.isLate ? html`<span class="badge">Late</span>` : nothing} ${runBar(view, name)}
        ${page?.report.sources.length ? html`<button @click=${() => request('runStudent', name)}>${icon('play')} Run it</button>` : nothing}
        ${neighbour(-1, 'Previous student', 'left')} ${neighbour(1, 'Next student', 'right')}
      </div>
      ${page ? this.page(page) : html`<p class="panel empty">${view.open?.progress ? 'Playing this program…' : "This work hasn't been checked."}</p>`}`;
  }

  /** The keys mustn't act on a row that is out of sight. */
  protected override updated(): void {
    const row = this.querySelector('[aria-current]');
    if (row !== this.revealed) row?.scrollIntoView({ block: 'nearest' });
    this.revealed = row;
  }

  private page(page: StudentPage): TemplateResult {
    const { name, folds, current } = this;
    const row = folds[current]?.[0];
    const rowAt = (fold: Fold, place: number) =>
      ruleRow(fold, {
        student: name,
        isCurrent: place === current,
        isMarked: page.marks !== undefined,
        onSelect: () => this.pick(fold),
        onUnfold: () => (this.isUnfolded = true),
        more:
          place === current
            ? [exampleOf(fold[0]), slipComment(fold[0], page)]
            : fold[0].comment && html`<p class="said">${fold[0].comment}</p>`,
      });
    return html`${this.decisions(page)}
      <div class="marking">
        <div class="stack" role="group" tabindex="0" aria-label="Findings">
          ${whatChanged(page)}
          ${page.sameAs.length > 0 ? html`<p class="caution">The same but for comments and spacing: <bdi>${page.sameAs.join('; ')}</bdi>.</p>` : nothing}
          <ul class="panel rules" aria-label="Rules">
            ${repeat(folds, ([{ key }]) => key, rowAt)}
          </ul>
          ${this.acceptButton(page)}
        </div>
        <div class="panel evidence">
          ${codeOf(page.report, row, this.code, (code) => (this.code = code))}
          <student-drawing
            .name=${name}
            .version=${this.view.open?.progress === undefined}
            hasCaptions
          ></student-drawing>
          ${aboutTheWork(page.report, this.view.hasMachine)}
        </div>
      </div>
      ${page.marks && this.hasShortcuts ? OTHER_KEYS : nothing}`;
  }

  private decisions({ marks, comment, reloads }: StudentPage): TemplateResult {
    const { name: student } = this;
    const key = (letter: string) => (this.hasShortcuts ? html`<kbd aria-hidden="true">${letter}</kbd>` : nothing);
    const isDone = marks?.mark !== undefined;
    const buttons =
      marks &&
      html`<button @click=${() => this.decide('followed')}>Followed ${key('F')}</button>
        <button @click=${() => this.decide('broken')}>Broken ${key('B')}</button>`;
    const mark =
      marks &&
      html`<div class="mark row">
          <b>Mark</b>
          ${pointsBox('Mark', marks.mark, (typed) => request('giveMark', { student, typed }), { outOf: marks.outOf, isTeachers: marks.isOverruled })}
          ${marks.isOverruled ? html`<button class="link dim" @click=${() => request('giveMark', { student, typed: '' })}>Add up the rows</button>` : nothing}
        </div>
        <button class=${isDone ? 'primary' : ''} data-action="mark-next" @click=${() => this.next()}>
          ${marks.othersLeft > 0 ? `Next of ${marks.othersLeft} to mark` : 'Finish'} ${key('N')}
        </button>`;
    return html`<div class="panel decisions">
      ${buttons}
      ${commentBox('comment', "Teacher's comment", comment, [student, reloads], (text) => request('comment', { student, comment: text }))}
      ${mark}
    </div>`;
  }

  /** It leaves the teacher's own verdicts and points alone, so a stray click replaces none of them. */
  private acceptButton({ rows }: StudentPage): unknown {
    const rules = rows.filter(({ finding }) => finding);
    const untouched = rules.filter(({ verdict, finding, hasPoints }) => verdict === finding?.verdict && !hasPoints);
    const open = untouched.filter(({ verdict }) => verdict !== 'followed').map(({ key }) => key);
    const mark = (keys: string[], verdict?: 'followed') => {
      void request('overrule', { student: this.name, rows: keys, verdict });
      this.accepted = verdict ? keys : [];
    };
    const accepted = rules.flatMap(({ key, verdict }) =>
      verdict === 'followed' && this.accepted.includes(key) ? key : [],
    );
    const which = untouched.length < rules.length ? 'the other rules' : 'every rule';
    const [label, onClick] =
      open.length > 0
        ? [`Mark ${which} as followed`, () => mark(open, 'followed')]
        : [`Take back ${count(accepted.length, 'verdict')}`, () => mark(accepted)];
    return open.length + accepted.length > 0
      ? html`<div class="row"><button @click=${onClick}>${label}</button></div>`
      : nothing;
  }

  private pick(fold?: Fold): void {
    if (!fold || fold[0].key === this.picked) return;
    [this.picked, this.code] = [fold[0].key, undefined];
  }

  private decide(verdict?: Verdict): void {
    const { folds, current } = this;
    const fold = folds[current];
    if (!fold) return;
    void request('overrule', { student: this.name, rows: fold.map(({ key }) => key), verdict });
    this.pick((verdict && folds.slice(current + 1).find(needsDeciding)) ?? fold);
  }

  private next(): void {
    this.isLeaving = true;
    void request('markNext');
  }

  private readonly onKeyDown = (event: KeyboardEvent): void => {
    const { target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || this.isLeaving) return;
    if (!this.results.value?.marks || !(target instanceof Element) || document.querySelector('dialog[open]')) return;
    const key = keyOf(event);
    if (isTextBox(target) || target instanceof HTMLSelectElement) {
      const isLeavingBox = key === 'escape' || (key === 'enter' && target instanceof HTMLInputElement);
      if (isLeavingBox) this.querySelector('h1')?.focus({ preventScroll: true });
      return;
    }
    const focus = (selector: string) => () => this.querySelector<HTMLElement>(selector)?.focus();
    const actions: Partial<Record<string, () => void>> = {
      j: () => this.pick(this.folds[this.current + 1]),
      k: () => this.pick(this.folds[this.current - 1]),
      f: () => this.decide('followed'),
      b: () => this.decide('broken'),
      u: () => this.decide(),
      p: focus('[aria-current] .points input'),
      m: focus('.mark input'),
      c: focus('#comment'),
      s: focus('#slip-comment'),
      n: () => this.next(),
    };
    const action = this.hasShortcuts ? actions[key] : undefined;
    if (!action) return;
    event.preventDefault();
    // A key that is held down would decide a whole class.
    if (!event.repeat || key === 'j' || key === 'k') action();
  };
}
