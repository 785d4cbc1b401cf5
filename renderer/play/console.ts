import { html } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Line } from '../../main/engine/words';
import { request } from '../common/bridge';
import { isComposing, LONGEST_INPUT } from '../common/forms';
import { UnsentText } from '../common/unsent-text';
import { View } from '../common/view';
import { logLine } from './log-line';
import './console.css';

/** How near the end, in pixels, still counts as reading the latest line. */
const NEAR_THE_END = 24;

@customElement('game-console')
export class GameConsole extends View {
  @property({ attribute: false }) game = '';
  @property({ attribute: false }) lines: Line[] = [];
  @query('.log') private readonly log!: HTMLElement;
  @query('input') readonly prompt!: HTMLInputElement;
  private readonly typed: string[] = [];
  /** How far back the up arrow has gone, and what the prompt held when it left each depth. */
  private recall: { depth: number; left: string[] } = { depth: 0, left: [] };
  private isFollowing = true;
  private scrolledTo = 0;
  private readonly resizes = new ResizeObserver(() => this.follow());
  private readonly unsent = new UnsentText(this, () => `prompt ${this.game}`);

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
  }

  protected override firstUpdated(): void {
    this.resizes.observe(this.log);
    // As in a terminal, a click puts the caret in the prompt, unless it ends a selection.
    this.addEventListener('click', () => getSelection()?.type !== 'Range' && this.prompt.focus());
  }

  protected override render(): unknown {
    return html`<div class="log" role="log" aria-label="Console" tabindex="0" @scroll=${this.onScroll}>
        ${this.lines.map(logLine)}
      </div>
      <label class="prompt">
        <span aria-hidden="true">&gt;</span>
        <input
          aria-label="Command"
          placeholder="Type here, or /help"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          dir="auto"
          maxlength=${LONGEST_INPUT}
          @input=${this.keepLine}
          @keydown=${this.onKey}
          @paste=${this.onPaste}
        />
      </label>`;
  }

  protected override updated(): void {
    this.follow();
  }

  private follow(): void {
    if (!this.isFollowing) return;
    this.log.scrollTop = this.log.scrollHeight;
    this.scrolledTo = this.log.scrollTop;
  }

  private readonly onScroll = (): void => {
    const { scrollTop, scrollHeight, clientHeight } = this.log;
    if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END) this.isFollowing = true;
    else if (scrollTop < this.scrolledTo) this.isFollowing = false;
  };

  /** A new line matters more than the old one that is recalled over it. */
  private readonly keepLine = (): void => {
    const { depth, left } = this.recall;
    this.unsent.keep((depth > 0 && left[0]) || this.prompt.value);
  };

  private readonly onKey = (event: KeyboardEvent): void => {
    if (isComposing(event)) return;
    if (event.key === 'Enter' && !event.repeat) this.send(this.prompt.value);
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;

    event.preventDefault();
    const { left } = this.recall;
    left[this.recall.depth] = this.prompt.value;
    const depth = Math.min(Math.max(this.recall.depth + (event.key === 'ArrowUp' ? 1 : -1), 0), this.typed.length);
    this.recall.depth = depth;
    this.prompt.value = left[depth] ?? this.typed.at(-depth) ?? '';
    this.keepLine();
  };

  /** As in a terminal, each whole line that is pasted is an answer. A field would join them into one. */
  private readonly onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (!pasted.includes('\n')) return;
    event.preventDefault();
    const lines = (this.prompt.value + pasted).slice(0, LONGEST_INPUT).split(/\r?\n/);
    const unfinished = lines.pop() ?? '';
    for (const line of lines) this.send(line);
    this.prompt.value = unfinished;
    this.keepLine();
  };

  private send(line: string): void {
    if (line.trim() !== '' && line !== this.typed.at(-1)) this.typed.push(line);
    this.recall = { depth: 0, left: [] };
    this.prompt.value = '';
    this.isFollowing = true;
    this.keepLine();
    void request('submit', line);
  }
}
