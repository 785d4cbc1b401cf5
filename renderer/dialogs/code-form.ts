import { Task } from '@lit/task';
import { html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Problem } from '../../main/host/problem';
import { request } from '../common/bridge';
import { onSubmit, problemLine, textField, valueOf } from '../common/forms';
import { UnsentText } from '../common/unsent-text';
import { View } from '../common/view';

/** One field and one button, so that a code from the board can't end up in the wrong box. */
@customElement('code-form')
export class CodeForm extends View {
  @state() private code = '';
  @state() private problem?: Problem;
  private readonly meaning = new Task(this, {
    args: () => [this.code],
    task: ([code]) => request('describeCode', code),
  });
  /** It comes back selected, so that another code replaces it. */
  private readonly unsent = new UnsentText(
    this,
    () => 'code',
    (box) => {
      this.code = box.value;
      box.select();
    },
  );

  protected override render(): unknown {
    const start = onSubmit(async (field) => {
      this.problem = await request('startGame', { game: field('code') });
      if (!this.problem) this.unsent.keep('');
    });
    const onInput = (event: Event) => {
      [this.code, this.problem] = [valueOf(event), undefined];
      this.unsent.keep(this.code);
    };
    const hint = 'A season code works here too. Letter case and dashes make no difference.';
    return html`<form class="stack" @submit=${start} @input=${onInput}>
      ${textField('code', 'Game code', { hint, takesFocus: true, isWrong: this.problem !== undefined })}
      <p class="code-meaning" role="status">${this.meaning.value}</p>
      ${problemLine(this.problem)}
      <button class="big primary">Start game</button>
    </form>`;
  }
}
