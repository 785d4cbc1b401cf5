import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { RunView } from '../../main/host/write/running';
import type { ConsoleLine, Span } from '../../main/host/write/running/terminal';
import { request } from '../common/bridge';
import { FollowingLog } from '../common/following-log';
import { isComposing, LONGEST_INPUT, takePastedLines } from '../common/forms';
import { View } from '../common/view';
import { lineButton } from './line-button';
import './program-console.css';

const ASIDES = { dialog: '', pressed: 'Key: ', drawn: 'In the window: ' };

function styleOf({ colour, background, isBold, isItalic, isUnderlined, isReversed }: Span): string {
  const [ink, paper] = isReversed ? [background ?? 'var(--night)', colour ?? 'var(--chalk)'] : [colour, background];
  return [
    ink && `color: ${ink}`,
    paper && `background: ${paper}`,
    isBold && 'font-weight: 700',
    isItalic && 'font-style: italic',
    isUnderlined && 'text-decoration: underline',
  ]
    .filter(Boolean)
    .join(';');
}

function consoleLine({ spans, aside, isSlip }: ConsoleLine): TemplateResult {
  const label = isSlip ? html`<span class="visually-hidden">Goes wrong here: </span>` : nothing;
  const text = spans.map(
    (span) => html`<span class=${span.isTyped ? 'typed' : nothing} .style=${styleOf(span)}>${span.text}</span>`,
  );
  return html`<p class="${aside ?? ''} ${isSlip ? 'slip' : ''}">${label}${aside && ASIDES[aside]}${text}</p>`;
}

function hintFor(run?: RunView): string {
  if (!run || run.state === 'over') return '';
  if (run.state === 'playing') return 'Click to skip ahead';
  if (run.state === 'working') return 'Running…';
  return run.keys ? 'Press a key' : 'Type your answer, then Enter';
}

/** What a program prints, and where it is answered. */
@customElement('program-console')
export class ProgramConsole extends View {
  @property({ attribute: false }) run?: RunView;
  @query('input') private readonly prompt!: HTMLInputElement;
  private readonly log = new FollowingLog(this);

  override focus(): void {
    this.prompt.focus();
  }

  protected override render(): unknown {
    const { run } = this;
    const { ending, keys } = run ?? {};
    const lines = repeat(
      run?.lines ?? [],
      ({ id }) => id,
      (line) => guard([JSON.stringify(line)], () => consoleLine(line)),
    );
    const takesAnswers = run !== undefined && run.state !== 'over' && !run.rule;
    return html`<div class="printed" role="log" aria-label="Console" tabindex="0">
        ${run ? lines : html`<p class="ending">What your program prints will appear here.</p>`}
        ${ending && html`<div class="ending ${ending.isTrouble ? 'trouble' : ''}">${ending.text} ${ending.place && lineButton(ending.place)}</div>`}
      </div>
      <div class="answering">
        <span aria-hidden="true">&gt;</span>
        <input
          aria-label="Answer"
          placeholder=${hintFor(run)}
          ?readonly=${!takesAnswers}
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          dir="auto"
          maxlength=${LONGEST_INPUT}
          @keydown=${this.onKey}
          @paste=${(event: ClipboardEvent) => takesAnswers && takePastedLines(event, this.send)}
        />
        ${keys?.map(({ key, label }) => html`<button aria-label="Press ${label}" @click=${() => request('pressKey', key)}>${label}</button>`)}
      </div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const before = changed.get('run');
    if (before?.id === this.run?.id && before?.steps?.at === this.run?.steps?.at) return;
    this.prompt.value = '';
    this.log.resume();
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    if (isComposing(event) || event.ctrlKey || event.metaKey || event.key === 'Tab') return;
    if (this.run?.keys) {
      // The function keys stay the browser's.
      if (!/^F\d/.test(event.key)) event.preventDefault();
      void request('pressKey', event.key);
    } else if (event.key === 'Enter') this.send(this.prompt.value);
  };

  private readonly send = (line: string): void => {
    this.prompt.value = '';
    this.log.resume();
    void request('answerProgram', line);
  };
}
