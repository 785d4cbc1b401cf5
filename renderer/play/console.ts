import { html } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Line } from '../../main/engine/words';
import { request } from '../common/bridge';
import { FollowingLog } from '../common/following-log';
import { isComposing, LONGEST_INPUT, takePastedLines } from '../common/forms';
import { UnsentText } from '../common/unsent-text';
import { View } from '../common/view';
import { logLine } from './log-line';
import './console.css';

@customElement('game-console')
export class GameConsole extends View {
  @property({ attribute: false }) game = '';
  @property({ attribute: false }) lines: Line[] = [];
  @query('input') readonly prompt!: HTMLInputElement;
  private readonly typed: string[] = [];
  /** How far back the up arrow has gone, and what the prompt held when it left each depth. */
  private recall: { depth: number; left: string[] } = { depth: 0, left: [] };
  private readonly log = new FollowingLog(this);
  private readonly unsent = new UnsentText(this, () => `prompt ${this.game}`);

  protected override firstUpdated(): void {
    // As in a terminal, a click puts the caret in the prompt, unless it ends a selection.
    this.addEventListener('click', () => getSelection()?.type !== 'Range' && this.prompt.focus());
  }

  protected override render(): unknown {
    return html`<div class="log" role="log" aria-label="Console" tabindex="0">${this.lines.map(logLine)}</div>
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

  private readonly onPaste = (event: ClipboardEvent): void => {
    takePastedLines(event, (line) => this.send(line));
    this.keepLine();
  };

  private send(line: string): void {
    if (line.trim() !== '' && line !== this.typed.at(-1)) this.typed.push(line);
    this.recall = { depth: 0, left: [] };
    this.prompt.value = '';
    this.log.resume();
    this.keepLine();
    void request('submit', line);
  }
}
