import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { GameInfo } from '../../main/host/catalog';
import type { RulesView } from '../../main/host/lesson/lesson';
import type { RulesEdit } from '../../main/host/rules-form';
import { request } from '../common/bridge';
import { gameField, rulesForm, rulesProblem } from '../common/rules-form';
import { View } from '../common/view';
import { projectButton } from '../projector/chooser';
import { pageOf, ruleSheet } from './sheet';
import './print.css';

const choose = (edit: RulesEdit) => request('chooseSheetGame', edit);

@customElement('rules-screen')
export class RulesScreen extends View {
  @property({ attribute: false }) view!: RulesView;
  @property({ attribute: false }) games: GameInfo[] = [];

  protected override render(): unknown {
    const { sheet, rulesForm: form } = this.view;
    const actions = html`<div class="row">
      <button class="primary" @click=${() => print()}>Print</button>
      <button @click=${() => request('saveRuleSheet', pageOf(sheet))}>Save as a page</button>
      ${projectButton('rules')}
    </div>`;
    return html`<div class="stack">
        <h1 tabindex="-1" data-autofocus>Rule sheet</h1>
        <div class="panel stack">
          ${gameField(this.games, form, choose)} ${rulesForm(this.games, form, choose)}
          ${form.problem ? rulesProblem(form) : actions}
        </div>
      </div>
      <div class="panel paper">
        ${form.problem ? html`<p class="empty">The sheet follows once the house rules are right.</p>` : ruleSheet(sheet)}
      </div>`;
  }
}
