import { html, nothing, type TemplateResult } from 'lit';
import type { GameInfo } from '../../main/host/catalog';
import type { GameView } from '../../main/host/play/view';
import { request, type Catalog } from '../common/bridge';

function rulesOf(title: string, sentences: string[], houseRules = ''): TemplateResult {
  return html`<h3>${title}</h3>
    ${houseRules ? html`<p><span class="badge">House rules: ${houseRules}</span></p>` : nothing}
    <ul>
      ${sentences.map((sentence) => html`<li>${sentence}</li>`)}
    </ul>`;
}

/** The rules in force for the game on stage, or the handout's rules for them all. */
export function help(games: GameInfo[], view: GameView | undefined): TemplateResult {
  const { isUnaided = false, isAssignment = true } = games.find(({ id }) => id === view?.game) ?? {};
  return html`${games.map(({ id, title, help: sentences }) => {
    if (!view) return rulesOf(title, sentences);
    return id === view.game ? rulesOf(title, view.help, view.houseRules) : nothing;
  })}
  ${rulesOf('Stage or console', [
    'Play with the buttons, with the keys shown on them, or by typing in the console.',
    'Typing / starts a command in the console, and /help lists them. Escape moves back to the stage.',
    ...(isUnaided
      ? []
      : ['Ctrl+Z (Cmd+Z on a Mac) outside a text box takes back an answer. With Shift, it puts it back.']),
  ])}
  ${isAssignment ? html`<div class="row"><button @click=${() => request('showRuleSheet')}>Rule sheet to print or project</button></div>` : nothing}`;
}

export function about({ version, storeLocation }: Catalog): TemplateResult {
  return html`<p>
      <b>Version ${version}.</b> Three classic first programming assignments, played exactly by their rules.
    </p>
    <p>It never uses the network. Games and settings stay in ${storeLocation}.</p>
    <p class="dim">
      Free software under the MIT licence. Built with Lit, Chart.js and other open-source libraries, and set in Barlow
      Condensed, Atkinson Hyperlegible Next and JetBrains Mono. Their licences come with the app.
    </p>`;
}
