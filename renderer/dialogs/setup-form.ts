import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { GivenRules } from '../../main/engine/house-rules';
import type { GameInfo } from '../../main/host/catalog';
import type { GameView } from '../../main/host/play/view';
import type { Problem } from '../../main/host/problem';
import { request } from '../common/bridge';
import { onSubmit, problemLine, selectField, textField } from '../common/forms';
import { rulesForm } from '../common/rules-form';
import { View } from '../common/view';

/** Starts a game from a seed, house rules and scripted outcomes, or from a teaching case. */
@customElement('setup-form')
export class SetupForm extends View {
  @property({ attribute: false }) games: GameInfo[] = [];
  /** The game on stage, whose rules the form opens with. */
  @property({ attribute: false }) view?: GameView;
  @state() private game?: string;
  @state() private rules: GivenRules = {};
  @state() private problem?: Problem;

  override connectedCallback(): void {
    super.connectedCallback();
    this.game = this.view?.game;
    this.rules = this.view?.rules ?? {};
  }

  protected override render(): unknown {
    const game = this.games.find(({ id }) => id === this.game) ?? this.games[0];
    if (!game) return nothing;
    const isWrong = (field: string) => this.problem?.fields.includes(field);
    const start = onSubmit(async (field) => {
      const chosen = { game: game.id, seed: field('seed').trim() || undefined, outcomes: field('outcomes') };
      this.problem = await request('startGame', { ...chosen, rules: this.rules });
    });

    return html`<div class="setup-columns">
      <form class="stack" novalidate @submit=${start}>
        <div class="side-by-side">
          ${selectField(
            'Game',
            this.games.map(({ id, title }) => [id, title]),
            game.id,
            (id) => this.switchTo(id),
          )}
          ${textField('seed', 'Seed', { placeholder: 'Any text, or blank for new luck', isWrong: isWrong('seed') })}
        </div>
        ${rulesForm(game, this.rules, (rules) => (this.rules = rules), this.problem)}
        ${textField('outcomes', 'Scripted outcomes', { hint: `Optional. Give ${game.scriptFormat}.`, isWrong: isWrong('outcomes'), takesLongText: true })}
        <div class="row"><button class="big primary">Start game</button>${problemLine(this.problem)}</div>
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

  private switchTo(game: string): void {
    this.game = game;
    this.rules = {};
    this.problem = undefined;
  }
}
