import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { GameInfo } from '../../main/host/catalog';
import type { RulesEdit } from '../../main/host/rules-form';
import type { WriteView } from '../../main/host/write/view';
import { request } from '../common/bridge';
import { icon } from '../common/icons';
import { keyOf } from '../common/keys';
import { gameField, rulesForm, rulesProblem } from '../common/rules-form';
import { View } from '../common/view';
import { ruleSheet } from '../rules/sheet';
import { conflictNotice, fileBar } from './file-bar';
import './program-console';
import './program-editor';
import { resultsPanel } from './results';
import { stepper } from './stepper';
import { turtleWindow } from './turtle-window';
import './write.css';

const choose = (edit: RulesEdit) => request('write', edit);

/** The editor and its check on one side, and the program's turtle window and console on the other. */
@customElement('write-screen')
export class WriteScreen extends View {
  @property({ attribute: false }) view!: WriteView;
  @property({ attribute: false }) games: GameInfo[] = [];
  @property({ type: Boolean }) isKeeping = true;
  @query('program-console') private readonly console?: HTMLElement;
  @query('program-editor') private readonly editor!: HTMLElement;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.onKeyDown);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.onKeyDown);
  }

  protected override render(): unknown {
    const { view } = this;
    const { run, sheet, caution, student } = view;
    const isUnkept = !this.isKeeping && student === undefined;
    return html`${this.toolBar()}
      <div class="writing-side">
        ${view.conflicts.map(conflictNotice)} ${caution && html`<p class="caution">${caution}</p>`}
        ${isUnkept ? html`<p class="caution">Keep my games is off, so save your program to a file before you leave.</p>` : nothing}
        <div class="editor-panel" data-takes-work=${student === undefined ? 'program' : nothing}>
          ${fileBar(view)}
          <program-editor .tab=${view.editor} data-autofocus></program-editor>
        </div>
        ${run?.rule ? stepper(view) : resultsPanel(view)}
      </div>
      <div class="running-side" ?hidden=${sheet !== undefined} @click=${this.onOutputClick}>
        ${run && turtleWindow(run)}
        <program-console .run=${run}></program-console>
      </div>
      ${sheet && html`<section class="panel sheet-side stack" aria-label="Rule sheet" tabindex="0">${this.houseRules()}${ruleSheet(sheet)}</section>`}`;
  }

  /** A question takes the caret, unless they have gone back to their code meanwhile. */
  protected override updated(changed: PropertyValues<this>): void {
    const [before, { run }] = [changed.get('view')?.run, this.view];
    // The button that was pressed has gone with its panel.
    if (before?.rule !== run?.rule && document.activeElement === document.body) this.focusResults();
    if (!run || run.rule) return;
    const isNewQuestion = run.state === 'asking' && (before?.state !== 'asking' || before.answers !== run.answers);
    const isNewRun = changed.get('view') !== undefined && before?.id !== run.id;
    if (isNewRun || (isNewQuestion && !this.editor.matches(':focus-within'))) this.console?.focus();
  }

  private toolBar(): TemplateResult {
    const { run, student, assignment, isChecking, sheet, rulesForm: form } = this.view;
    const canStop = isChecking || (run !== undefined && run.state !== 'over');
    const title =
      student === undefined
        ? html`<h1>Write</h1>
            ${gameField(this.games, form, choose)}`
        : html`<button class="quiet" @click=${() => request('go', 'check')}>${icon('left')} Back to Check</button>
            <h1><bdi class="as-typed">${student}</bdi></h1>`;
    return html`<div class="row write-bar">
      ${title}
      <button class="primary" title="Ctrl+Enter" @click=${() => request('runProgram')}>${icon('play')} Run</button>
      <button aria-disabled=${!canStop} @click=${() => request('stopProgram')}>${icon('stop')} Stop</button>
      ${student === undefined ? html`<button title="Ctrl+Shift+Enter" @click=${this.check}>${icon('tick')} Check my program</button>` : nothing}
      <span class="dim end assignment-words" title=${assignment}>${assignment}</span>
      <button aria-pressed=${sheet !== undefined} @click=${() => request('showSheetBeside', !sheet)}>Rule sheet</button>
    </div>`;
  }

  private houseRules(): unknown {
    const { student, rulesForm: form } = this.view;
    if (student !== undefined) return nothing;
    return html`<details>
        <summary>Change the rules, if your teacher's differ</summary>
        ${rulesForm(this.games, form, choose)}
      </details>
      ${rulesProblem(form)}`;
  }

  /** The editor lets go of the focus, so that the problem's line can be brought into view. */
  private readonly check = (): void => {
    this.focusResults();
    void request('checkProgram');
  };

  private focusResults(): void {
    this.querySelector<HTMLElement>('.results')?.focus();
  }

  /** As in a terminal, a click puts the caret in the prompt, unless it ends a selection. */
  private readonly onOutputClick = (): void => {
    if (getSelection()?.type === 'Range' && this.console?.contains(getSelection()?.anchorNode ?? null)) return;
    if (this.view.run?.state === 'playing') void request('skipAhead');
    this.console?.focus();
  };

  private readonly onKeyDown = (event: KeyboardEvent): void => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector('dialog[open]')) return;
    const actions: Partial<Record<string, () => unknown>> = {
      enter: event.shiftKey ? this.check : () => request('runProgram'),
      s: () => request('saveProgram', { asksWhere: event.shiftKey }),
      o: () => request('openProgram', 'program'),
    };
    const action = actions[keyOf(event)];
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  };
}
