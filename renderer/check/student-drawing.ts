import { Task } from '@lit/task';
import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { request } from '../common/bridge';
import { View } from '../common/view';

/** A student's turtle drawing, at the start and at the end of a game. The host writes its text as text. */
@customElement('student-drawing')
export class StudentDrawing extends View {
  @property() name = '';
  /** Any value that changes when the drawing may have. */
  @property({ attribute: false }) version?: unknown;
  @property({ type: Boolean }) hasCaptions = false;
  private readonly pictures = new Task(this, {
    args: () => [this.name, this.version] as const,
    task: ([name]) => request('studentPictures', name),
  });

  protected override render(): unknown {
    return this.pictures.value?.map(
      ({ svg, caption }) =>
        html`<figure>
          ${unsafeHTML(svg)}${this.hasCaptions ? html`<figcaption class="dim">${caption}</figcaption>` : ''}
        </figure>`,
    );
  }
}
