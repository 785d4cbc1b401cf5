import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { GameInfo } from '../../main/host/catalog';
import type { SetupFormView } from '../../main/host/play/unsent';
import type { Problem } from '../../main/host/problem';
import type { RulesEdit } from '../../main/host/rules-form';
import { request } from '../common/bridge';
import { onSubmit, problemLine, textField, valueOf } from '../common/forms';
import { gameField, rulesForm } from '../common/rules-form';
import { View } from '../common/view';

function keepBox(event: Event): void {
  const { name: field } = event.target as HTMLInputElement;
  if (field === 'seed' || field === 'outcomes') void request('editSetupBox', { field, text: valueOf(event) });
}

/** Starts a game from a seed, house rules and scripted outcomes, or from a teaching case. The host keeps what is typed. */
@customElement('setup-form')
export class SetupForm extends View {
  @property({ attribute: false }) games: GameInfo[] = [];
  @property({ attribute: false }) view!: SetupFormView;
  /** What Start found wrong. */
  @state() private problem?: Problem;

  protected override render(): unknown {
    const { games, problem } = this;
    const { rulesForm: form, seed, outcomes } = this.view;
    const game = games.find(({ id }) => id === form.game);
    if (!game) return nothing;
    const isWrong = (field: string) => problem?.fields.includes(field);
    const start = onSubmit(async () => (this.problem = await request('startFromSetup')));
    const choose = (edit: RulesEdit) => {
      if (edit.game !== game.id) this.problem = undefined;
      return request('editSetupRules', edit);
    };

    return html`<div class="setup-columns">
      <form class="stack" novalidate @submit=${start} @input=${keepBox}>
        <div class="side-by-side">
          ${gameField(games, form, choose)}
          ${textField('seed', 'Seed', { value: seed, placeholder: 'Any text, or blank for new luck', isWrong: isWrong('seed') })}
        </div>
        ${rulesForm(games, { ...form, problem }, choose)}
        ${textField('outcomes', 'Scripted outcomes', { value: outcomes, hint: `Optional. Give ${game.scriptFormat}.`, isWrong: isWrong('outcomes'), takesLongText: true })}
        <div class="row"><button class="big primary">Start game</button>${problemLine(problem)}</div>
      </form>
      <div class="stack">
        <h3>Have a code?</h3>
        <button @click=${() => request('showDialog', 'code')}>Start from a code</button>
        <h3>Teaching cases</h3>
        ${this.games.map(({ id, title, cases }) =>
          cases.map(
            (name, index) =>
              html`<button @click=${() => request('startCase', { game: id, index })}>${title}: ${name}</button>`,
          ),
        )}
      </div>
    </div>`;
  }
}
