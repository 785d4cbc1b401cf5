import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { ContestView } from '../../main/host/contest/contest';
import type { Problem } from '../../main/host/problem';
import { request } from '../common/bridge';
import '../common/final-delete';
import { onSubmit, problemLine, selectField, textField } from '../common/forms';
import { View } from '../common/view';
import { formatDate } from '../common/words';
import { projectButton } from '../projector/chooser';

/** The class's season code, and the ways to another. */
@customElement('season-code')
export class SeasonCode extends View {
  @property({ attribute: false }) view!: ContestView;
  @state() private problem?: Problem;

  protected override render(): unknown {
    const { code } = this.view;
    if (!code) {
      return html`<p>
          Everyone plays one season, against the same opponents with the same luck, and sends back a result code.
        </p>
        <button class="big primary" @click=${() => request('newSeasonCode')}>Make a season code</button>
        ${this.openForm()}`;
    }
    return html`<output class="big-code" aria-label="Season code">${code}</output>
      <div class="row">
        <button @click=${() => request('copyShownCode', { what: 'season code', code })}>Copy code</button>
        ${projectButton('standings')}
        <button @click=${() => request('newSeasonCode')}>New code</button>
      </div>
      <details>
        <summary>Other codes and lists</summary>
        <div class="stack">${this.earlier(code)} ${this.openForm()} ${this.deletion(code)}</div>
      </details>`;
  }

  private earlier(open: string): unknown {
    const lists = this.view.lists.map(({ code, date }) => [code, `${code}, ${formatDate(date)}`] as const);
    return lists.length > 1
      ? selectField('Earlier lists', lists, open, (code) => request('openSeasonCode', code))
      : nothing;
  }

  private openForm(): unknown {
    const open = onSubmit(async (field) => (this.problem = await request('openSeasonCode', field('season'))));
    return html`<form class="row open-code" @submit=${open}>
        ${textField('season', 'A season code that you already have', { isWrong: this.problem !== undefined })}
        <button>Use it</button>
      </form>
      ${problemLine(this.problem)}`;
  }

  private deletion(code: string): unknown {
    return html`<final-delete
      .subject=${code}
      label="Delete this list"
      confirmation="Delete ${code}, with its names"
      .perform=${() => request('deleteContestList')}
    ></final-delete>`;
  }
}
