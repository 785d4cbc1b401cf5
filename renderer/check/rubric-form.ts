import { Task } from '@lit/task';
import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { request } from '../common/bridge';
import { onSubmit } from '../common/forms';
import { View } from '../common/view';
import { pointsBox, pointsText } from './points';

/** What each rule is worth, and the teacher's own rows. Every change counts at once. */
@customElement('rubric-form')
export class RubricForm extends View {
  @property({ type: Number }) revision = 0;
  private readonly rubric = new Task(this, { args: () => [this.revision], task: () => request('rubric') });

  protected override render(): unknown {
    const rubric = this.rubric.value;
    if (!rubric) return nothing;
    return html`<section class="panel stack" aria-labelledby="rubric">
      <div class="row">
        <h2 id="rubric">Rubric</h2>
        <span class="dim">A followed row earns its points, and a broken one none. It is kept for next time.</span>
        <span class="end"
          >${rubric.canPutBack ? html`<button @click=${() => request('putRubricBack')}>Put mine back</button>` : nothing}</span
        >
        <button @click=${() => request('evenRubric')}>Even shares</button>
        <button @click=${() => request('openRubric')}>Open a rubric</button>
        <button @click=${() => request('saveRubric')}>Save as CSV</button>
        <button class="primary" @click=${() => request('showPanel')}>Done</button>
      </div>
      <table aria-labelledby="rubric">
        <tbody>
          ${repeat(
            rubric.rows,
            ({ name }) => name,
            ({ name, points, what, isOwn }) =>
              html`<tr>
                <th scope="row"><bdi>${name}</bdi></th>
                <td>
                  ${pointsBox(`Points for ${name}`, points, (typed) => request('setRubricPoints', { name, typed }))}
                </td>
                <td class="dim">
                  ${isOwn ? html`You decide it for each student. <button class="link" aria-label="Remove ${name}" @click=${() => request('removeRubricRow', name)}>Remove</button>` : what}
                </td>
              </tr>`,
          )}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Out of</th>
            <td colspan="2"><output>${pointsText(rubric.total)}</output></td>
          </tr>
        </tfoot>
      </table>
      <form class="row" @submit=${onSubmit((field) => this.add(field('name'), field('points')))}>
        <input
          name="name"
          aria-label="A row of your own"
          placeholder="A row of your own, such as Comments"
          autocomplete="off"
          maxlength=${rubric.longestName}
        />
        <input
          name="points"
          aria-label="Its points"
          placeholder="Points"
          inputmode="decimal"
          autocomplete="off"
          maxlength="12"
        />
        <button>Add the row</button>
      </form>
    </section>`;
  }

  private async add(name: string, typed: string): Promise<void> {
    if (!(await request('addRubricRow', { name, typed }))) return;
    this.querySelector('form')?.reset();
    this.querySelector<HTMLElement>('form input')?.focus();
  }
}
