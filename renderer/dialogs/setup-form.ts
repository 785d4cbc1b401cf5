import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { GivenRules } from '../../main/engine/house-rules';
import type { GameInfo } from '../../main/host/catalog';
import type { GameView } from '../../main/host/play/view';
import type { Problem } from '../../main/host/problem';
import { request } from '../common/bridge';
import { onSubmit, problemLine, selectField, textField } from '../common/forms';
import { rulesForm } from '../common/rules-form';
import { keepUnsent, takeUnsent } from '../common/unsent-store';
import { View } from '../common/view';

interface Typed {
  game?: string;
  rules?: GivenRules;
  seed?: string;
  outcomes?: string;
}

const UNSENT_NAME = 'set up';

/** Starts a game from a seed, house rules and scripted outcomes, or from a teaching case. */
@customElement('setup-form')
export class SetupForm extends View {
  @property({ attribute: false }) games: GameInfo[] = [];
  /** The game on stage, whose rules the form opens with. */
  @property({ attribute: false }) view?: GameView;
  @state() private game?: string;
  @state() private rules: GivenRules = {};
  @state() private problem?: Problem;
  private beforeReload: Typed = {};

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('pagehide', this.keep);
    this.beforeReload = JSON.parse(takeUnsent(UNSENT_NAME) || '{}') as Typed;
    this.game = this.beforeReload.game ?? this.view?.game;
    this.rules = this.beforeReload.rules ?? this.view?.rules ?? {};
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('pagehide', this.keep);
  }

  private readonly keep = (): void => {
    const textIn = (name: string) => this.querySelector<HTMLInputElement>(`[name=${name}]`)?.value;
    const typed: Typed = { game: this.game, rules: this.rules, seed: textIn('seed'), outcomes: textIn('outcomes') };
    keepUnsent(UNSENT_NAME, JSON.stringify(typed));
  };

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
          ${textField('seed', 'Seed', { value: this.beforeReload.seed, placeholder: 'Any text, or blank for new luck', isWrong: isWrong('seed') })}
        </div>
        ${rulesForm(game, this.rules, (rules) => (this.rules = rules), this.problem)}
        ${textField('outcomes', 'Scripted outcomes', { value: this.beforeReload.outcomes, hint: `Optional. Give ${game.scriptFormat}.`, isWrong: isWrong('outcomes'), takesLongText: true })}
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
