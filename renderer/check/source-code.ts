import { Task } from '@lit/task';
import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { View } from '../common/view';

/** A student's file, scrolled to one line. */
@customElement('source-code')
export class SourceCode extends View {
  @property() name = '';
  @property() source = '';
  @property({ type: Number }) line?: number;
  private readonly colours = new Task(this, {
    args: () => [this.name, this.source] as const,
    task: async ([name, source]) => (await import('./highlight')).highlight(name, source),
  });

  protected override render(): unknown {
    const { name, source, line } = this;
    const numbers = source
      .trimEnd()
      .split('\n')
      .map((_, index) => (index + 1 === line ? `▶ ${line}` : index + 1));
    return html`<div
      class="source"
      role="group"
      tabindex="0"
      aria-label=${line ? `${name}, with line ${line} marked` : name}
    >
      ${line ? html`<div class="marked-line" .style=${`--line: ${line}`}></div>` : nothing}
      <pre class="line-numbers" aria-hidden="true">${numbers.join('\n')}</pre>
      <pre>${this.colours.render({ pending: () => source, complete: unsafeHTML })}</pre>
    </div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const [box, marked] = [this.querySelector('.source'), this.querySelector<HTMLElement>('.marked-line')];
    if (box && marked && (changed.has('line') || changed.has('source')))
      box.scrollTop = marked.offsetTop - box.clientHeight / 2;
  }
}
