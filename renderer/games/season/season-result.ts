import { Task } from '@lit/task';
import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { inWins } from '../../../main/engine/figures';
import type { SeasonEnding } from '../../../main/games/season/scene';
import { request } from '../../common/bridge';
import { View } from '../../common/view';
import { count } from '../../common/words';

/** What is the player's own, and so stays off the projector: their best, and at the end their code and costliest call. */
@customElement('season-result')
export class SeasonResult extends View {
  @property({ attribute: false }) ending?: SeasonEnding;

  private readonly best = new Task(this, {
    args: () => [this.ending?.resultCode],
    task: () => request('personalBest', 'season'),
  });

  protected override render(): unknown {
    if (!this.ending) return this.toBeat();
    const { resultCode, costliest } = this.ending;
    const lookAgain = costliest && (() => request('lookAgain', { move: costliest.move, text: costliest.text }));
    return html`<p class="row">
        <b>Result code</b> <output aria-label="Result code">${resultCode}</output>
        <button @click=${() => request('copyShownCode', { what: 'result code', code: resultCode })}>
          Copy result code
        </button>
      </p>
      <p class="row">
        <span>${this.personalBest(this.ending)}</span>
        ${lookAgain ? html`<button class="end" @click=${lookAgain}>See your costliest call</button>` : nothing}
      </p>`;
  }

  private toBeat(): unknown {
    const best = this.best.value;
    return best
      ? html`<p><b>Your best, to beat:</b> ${count(best.value, 'win')}, and calls that cost ${inWins(best.cost)}.</p>`
      : nothing;
  }

  private personalBest(ending: SeasonEnding): string {
    const best = this.best.value;
    if (!best) return '';
    if (best.games === 1) return 'Your first season is the one to beat.';
    const mark = (isThis: boolean) => (isThis ? ' (this one)' : '');
    const wins = count(best.value, 'win') + mark(ending.won >= best.value);
    const cost = inWins(best.cost) + mark(inWins(ending.cost) === inWins(best.cost));
    return `Best of ${best.games} seasons: ${wins}, and calls that cost ${cost}.`;
  }
}
