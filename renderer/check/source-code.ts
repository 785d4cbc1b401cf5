import { Task } from '@lit/task';
import { html, type PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import type { CodePlace } from '../../main/check/reports/finding-words';
import { View } from '../common/view';

/** A student's file, with some lines marked, and scrolled to one. */
@customElement('source-code')
export class SourceCode extends View {
  @property() name = '';
  @property() source = '';
  @property({ type: Number }) line?: number;
  @property({ attribute: false }) marks: Pick<CodePlace, 'line' | 'kind'>[] = [];
  private readonly colours = new Task(this, {
    args: () => [this.name, this.source] as const,
    task: async ([name, source]) => (await import('./highlight')).highlight(name, source),
  });

  protected override render(): unknown {
    const { name, source, line, marks } = this;
    const numbers = source
      .trimEnd()
      .split('\n')
      .map((_, index) => (marks.some((mark) => mark.line === index + 1) ? `▶ ${index + 1}` : index + 1));
    return html`<div
      class="source"
      role="group"
      tabindex="0"
      aria-label=${line ? `${name}, with line ${line} marked` : name}
    >
      ${marks.map((mark) => html`<div class="marked-line ${mark.kind}" .style=${`--line: ${mark.line}`}></div>`)}
      <pre class="line-numbers" aria-hidden="true">${numbers.join('\n')}</pre>
      <pre>${this.colours.render({ pending: () => source, complete: unsafeHTML })}</pre>
    </div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const box = this.querySelector('.source');
    const marked =
      this.querySelectorAll<HTMLElement>('.marked-line')[this.marks.findIndex(({ line }) => line === this.line)];
    if (box && marked && (changed.has('line') || changed.has('source')))
      box.scrollTop = marked.offsetTop - box.clientHeight / 2;
  }
}
