import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { RuleReport } from '../../main/check/report';
import type { CheckView } from '../../main/host/check/view';
import type { Requests } from '../../main/host/host';
import { request } from '../common/bridge';
import { LONGEST_INPUT, selectField, valueOf } from '../common/forms';
import { icon } from '../common/icons';
import { View } from '../common/view';
import { capitalize, count } from '../common/words';
import { evidence } from './evidence';
import { exportButtons, runBar } from './run-bar';
import './student-drawing';
import { verdictMark, VERDICTS } from './verdicts';
import './student-results.css';

type Student = NonNullable<Requests['studentReport']['answer']>;

const WORST_FIRST = ['broken', 'unsure', 'followed'];

function whatChanged({ earlier, report }: Student): unknown {
  if (!earlier) return nothing;
  const changes = report.rules
    .filter(({ rule, verdict }) => earlier[rule] !== verdict)
    .map(({ rule, verdict }) => `${rule} was ${earlier[rule]}, and is now ${verdict}`);
  return html`<p class="caution" role="status">
    <b>Since the last check:</b> ${changes.join('; ') || 'no verdict has changed'}.
  </p>`;
}

const ownPython = (student: string) =>
  html`<div class="row">
    <button @click=${() => request('checkWithOwnPython', student)}>Check with this computer's Python</button>
    <span class="dim">For work that needs numpy or the like. It isn't sealed, so read the code first.</span>
  </div>`;

/** One student's rules, with the evidence, the drawing and the teacher's word. */
@customElement('student-results')
export class StudentResults extends View {
  @property({ attribute: false }) view!: CheckView;
  @property() name = '';
  @property({ attribute: false }) order: string[] = [];
  /** The rules that one click marked as followed, so that one more can take that back. */
  @state() private accepted: string[] = [];
  private readonly results = new Task(this, {
    args: () => [this.name, this.view.revision] as const,
    task: ([name]) => request('studentReport', name),
  });

  protected override render(): unknown {
    const { view, name, order } = this;
    const student = this.results.value;
    const isAlone = view.open?.size === 1 && !view.open.isClass;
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
    const played = student?.report.games ? `. ${count(student.report.games, 'game')} played` : '';
    return html`<div class="row check-head">
        <button class="quiet" @click=${() => (isAlone ? request('leaveCheck') : request('showStudent'))}>
          ${icon('left')} ${isAlone ? 'All checks' : 'The class'}
        </button>
        <div class="check-title">
          <h1 tabindex="-1" data-first-focus><bdi class="as-typed">${name}</bdi></h1>
          <p class="dim">${view.open?.assignment}${played}</p>
        </div>
        ${student && verdictMark(student.verdict, { isOverruled: student.verdict !== student.report.verdict })}
        ${runBar(view, name)}
        ${isAlone ? exportButtons(false) : [neighbour(-1, 'Previous student', 'left'), neighbour(1, 'Next student', 'right')]}
      </div>
      ${student ? this.report(student) : html`<p class="panel empty">${view.open?.progress ? 'Playing this program…' : "This work hasn't been checked."}</p>`}`;
  }

  private report(student: Student): TemplateResult {
    const { name } = this;
    const { rules, notes, files = [], sources } = student.report;
    const sorted = [...rules].sort(
      (one, other) => WORST_FIRST.indexOf(one.verdict) - WORST_FIRST.indexOf(other.verdict),
    );
    const [first] = sources;
    return html`${whatChanged(student)}
      <ul class="panel rules" aria-label="Rules">
        ${sorted.map((rule, place) => this.rule(rule, student, sorted[place - 1]?.why === rule.why))}
      </ul>
      <student-drawing .name=${name} .version=${this.view.open?.progress === undefined} hasCaptions></student-drawing>
      <div class="panel stack">
        ${notes.map((note) => html`<p><b>Note:</b> ${note}</p>`)}
        ${
          files.length > 1
            ? selectField(
                'Start the program from',
                files.map((file) => [file, file]),
                first?.name ?? '',
                (file) => request('startFrom', { student: name, file }),
              )
            : nothing
        }
        ${this.acceptButton(student)}
        <div class="field">
          <label for="comment">Teacher's comment</label>
          <textarea
            id="comment"
            rows="3"
            dir="auto"
            maxlength=${LONGEST_INPUT}
            .value=${guard([name, student.reloads], () => live(student.comment ?? ''))}
            @input=${(event: Event) => request('comment', { student: name, comment: valueOf(event) })}
          ></textarea>
        </div>
        ${sources.map(
          (file) =>
            html`<details>
              <summary><bdi>${file.name}</bdi></summary>
              <source-code .name=${file.name} .source=${file.text}></source-code>
            </details>`,
        )}
        ${this.view.hasMachine && first && !first.name.endsWith('.java') ? ownPython(name) : nothing}
      </div>`;
  }

  /** It leaves the teacher's own verdicts alone, so a stray click replaces none of them. */
  private acceptButton({ overruled = {}, report }: Student): unknown {
    const open = report.rules
      .filter(({ rule, verdict }) => verdict !== 'followed' && !overruled[rule])
      .map(({ rule }) => rule);
    const mark = (rules: string[], verdict?: 'followed') => {
      for (const rule of rules) void request('overrule', { student: this.name, rule, verdict });
      this.accepted = verdict ? rules : [];
    };
    const accepted = this.accepted.filter((rule) => overruled[rule] === 'followed');
    const which = Object.keys(overruled).length > 0 ? 'the other rules' : 'every rule';
    const [label, onClick] =
      open.length > 0
        ? [`Mark ${which} as followed`, () => mark(open, 'followed')]
        : [`Take back ${count(accepted.length, 'verdict')}`, () => mark(accepted)];
    return open.length + accepted.length > 0
      ? html`<div class="row"><button @click=${onClick}>${label}</button></div>`
      : nothing;
  }

  private rule(rule: RuleReport, { report, overruled, watchable }: Student, isRepeat: boolean): TemplateResult {
    const verdict = overruled?.[rule.rule] ?? rule.verdict;
    const overrule = (event: Event) =>
      request('overrule', {
        student: this.name,
        rule: rule.rule,
        verdict: VERDICTS.find((one) => one === valueOf(event)),
      });
    const others = VERDICTS.filter((one) => one !== rule.verdict);
    return html`<li>
      <div class="rule-line">
        ${verdictMark(verdict, { isOverruled: verdict !== rule.verdict })}
        <h2>${rule.rule}</h2>
        <p class=${rule.verdict === 'followed' || isRepeat ? 'dim' : ''}>${isRepeat ? 'Likewise.' : rule.why}</p>
        <select aria-label="Overrule ${rule.rule}" @change=${overrule}>
          <option value="" .selected=${live(verdict === rule.verdict)}>
            ${verdict === rule.verdict ? 'Overrule…' : "The checker's"}
          </option>
          ${others.map((one) => html`<option value=${one} .selected=${live(one === verdict)}>${capitalize(one)}</option>`)}
        </select>
      </div>
      ${isRepeat ? nothing : evidence(rule, report, watchable.includes(rule.rule), this.view.watching)}
    </li>`;
  }
}
