import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { GivenRules } from '../../main/engine/house-rules';
import type { GameInfo } from '../../main/host/catalog';
import type { GameView } from '../../main/host/play/view';
import type { Problem } from '../../main/host/problem';
import { request } from '../common/bridge';
import { onSubmit, problemLine, selectField, textField } from '../common/forms';
import { rulesForm, swapRules } from '../common/rules-form';
import { keepUnsent, takeUnsent } from '../common/unsent-store';
import { View } from '../common/view';

interface Typed {
  game?: string;
  rules?: GivenRules;
  seed?: string;
  outcomes?: string;
}

/** Starts a game from a seed, house rules and scripted outcomes, or from a teaching case. */
@customElement('setup-form')
export class SetupForm extends View {
  @property({ attribute: false }) games: GameInfo[] = [];
  /** The game on stage, whose rules the form opens with. */
  @property({ attribute: false }) view?: GameView;
  @state() private game?: string;
  @state() private rules: GivenRules = {};
  @state() private problem?: Problem;
  /** What the form held when it was last left without starting a game. */
  private earlier: Typed = {};
  private rulesOnStage: GivenRules = {};
  private isSent = false;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('pagehide', this.keep);
    this.earlier = JSON.parse(takeUnsent(this.unsentName) || '{}') as Typed;
    this.game = this.earlier.game ?? this.view?.game;
    this.rulesOnStage = this.view?.rules ?? {};
    this.rules = this.earlier.rules ?? this.rulesOnStage;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('pagehide', this.keep);
    this.keep();
  }

  /** Each game's screen has a form of its own, so that one game's script doesn't turn up in another's. */
  private get unsentName(): string {
    return `set up ${this.view?.game ?? ''}`;
  }

  private readonly keep = (): void => {
    if (this.isSent) return;
    const textIn = (name: string) => this.querySelector<HTMLInputElement>(`[name=${name}]`)?.value;
    // Rules that weren't touched go on following the game on stage.
    const chosen = this.rules === this.rulesOnStage ? {} : { game: this.game, rules: this.rules };
    const typed: Typed = { ...chosen, seed: textIn('seed'), outcomes: textIn('outcomes') };
    keepUnsent(this.unsentName, JSON.stringify(typed));
  };

  protected override render(): unknown {
    const game = this.games.find(({ id }) => id === this.game) ?? this.games[0];
    if (!game) return nothing;
    const isWrong = (field: string) => this.problem?.fields.includes(field);
    const start = onSubmit(async (field) => {
      const chosen = { game: game.id, seed: field('seed').trim() || undefined, outcomes: field('outcomes') };
      // The form closes before the answer comes.
      this.isSent = true;
      this.problem = await request('startGame', { ...chosen, rules: this.rules });
      this.isSent = this.problem === undefined;
    });

    return html`<div class="setup-columns">
      <form class="stack" novalidate @submit=${start}>
        <div class="side-by-side">
          ${selectField(
            'Game',
            this.games.map(({ id, title }) => [id, title]),
            game.id,
            (id) => this.switchTo(id, swapRules('set up', { game: game.id, rules: this.rules }, id)),
          )}
          ${textField('seed', 'Seed', { value: this.earlier.seed, placeholder: 'Any text, or blank for new luck', isWrong: isWrong('seed') })}
        </div>
        ${rulesForm(game, this.rules, (rules) => (this.rules = rules), this.problem)}
        ${textField('outcomes', 'Scripted outcomes', { value: this.earlier.outcomes, hint: `Optional. Give ${game.scriptFormat}.`, isWrong: isWrong('outcomes'), takesLongText: true })}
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

  private switchTo(game: string, rules: GivenRules): void {
    this.game = game;
    this.rules = rules;
    this.problem = undefined;
  }
}
