import { html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { call } from '../common/bridge';
import { onSubmit, problemLine, textField } from '../common/forms';
import { View } from '../common/view';

/** One field and one button, so that a code from the board can't end up in the wrong box. */
@customElement('code-form')
export class CodeForm extends View {
  @state() private problem?: string;

  protected override render(): unknown {
    const start = onSubmit(async (field) => {
      this.problem = await call('startGame', { game: field('code') });
    });
    return html`<form class="stack" @submit=${start}>
      ${textField('code', 'Game code', { hint: 'Letter case and dashes make no difference.', takesFocus: true })}
      ${problemLine(this.problem)}
      <button class="big primary">Start game</button>
    </form>`;
  }
}
