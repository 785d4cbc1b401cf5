import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { GivenRules } from '../../main/engine/house-rules';
import type { GameInfo } from '../../main/host/catalog';
import type { RuleSheet } from '../../main/host/lesson/rule-sheet';
import type { Problem } from '../../main/host/problem';
import { request } from '../common/bridge';
import { problemLine, selectField } from '../common/forms';
import { rulesForm } from '../common/rules-form';
import { View } from '../common/view';
import { projectButton } from '../projector/chooser';
import { pageOf, ruleSheet } from './sheet';
import './print.css';

@customElement('rules-screen')
export class RulesScreen extends View {
  @property({ attribute: false }) sheet!: RuleSheet;
  @property({ attribute: false }) games: GameInfo[] = [];
  /** The form as typed, which may not be valid rules yet. */
  @state() private typed?: GivenRules;
  @state() private problem?: Problem;

  protected override render(): unknown {
    const { sheet, games, problem } = this;
    const game = games.find(({ id }) => id === sheet.game);
    if (!game) return nothing;
    const actions = html`<div class="row">
      <button class="primary" @click=${() => print()}>Print</button>
      <button @click=${() => request('saveRuleSheet', pageOf(sheet))}>Save as a page</button>
      ${projectButton('rules')}
    </div>`;
    return html`<div class="stack">
        <h1 tabindex="-1" data-autofocus>Rule sheet</h1>
        <div class="panel stack">
          ${selectField(
            'Game',
            games.map(({ id, title }) => [id, title]),
            game.id,
            (id) => this.choose(id),
          )}
          ${rulesForm(game, this.typed ?? sheet.given, (rules) => void this.choose(game.id, rules), problem)}
          ${problem ? problemLine(problem) : actions}
        </div>
      </div>
      <div class="panel paper">
        ${problem ? html`<p class="empty">The sheet follows once the house rules are right.</p>` : ruleSheet(sheet)}
      </div>`;
  }

  private async choose(game: string, rules?: GivenRules): Promise<void> {
    this.typed = rules;
    this.problem = await request('chooseSheetGame', { game, rules });
  }
}
