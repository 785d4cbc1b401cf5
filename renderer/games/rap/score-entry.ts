import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { request } from '../../common/bridge';
import { LONGEST_INPUT, onSubmit } from '../../common/forms';
import { UnsentText } from '../../common/unsent-text';
import { View } from '../../common/view';

/** Takes one judge's score on the stage. The log speaks a refusal, so the line here only shows it. */
@customElement('score-entry')
export class ScoreEntry extends View {
  @property() code = '';
  @property({ type: Number }) contestant = 1;
  @property({ type: Number }) judge = 1;
  @property({ type: Boolean }) mayDraw = false;
  @state() private problem?: string;
  @query('input') private readonly input!: HTMLInputElement;
  private readonly unsent = new UnsentText(this, () => `score ${this.code}`);

  override focus(options?: FocusOptions): void {
    void this.updateComplete.then(() => this.input.focus(options));
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('judge')) this.problem = undefined;
  }

  protected override render(): unknown {
    return html`<form class="score-entry" @submit=${onSubmit((field) => this.give(field('score')))}>
      <label for="score">Judge ${this.judge}'s score <br />for contestant ${this.contestant}</label>
      <input
        id="score"
        name="score"
        inputmode="decimal"
        autocomplete="off"
        maxlength=${LONGEST_INPUT}
        aria-invalid=${this.problem ? 'true' : nothing}
        aria-describedby="score-problem"
        @input=${() => this.unsent.keep(this.input.value)}
      />
      <button class="big primary">Raise card</button>
      ${
        this.mayDraw
          ? html`<button class="big" type="button" @click=${() => this.give('random')}>Random</button>`
          : nothing
      }
      ${this.problem ? html`<p class="problem" id="score-problem">${this.problem}</p>` : nothing}
    </form>`;
  }

  private async give(score: string): Promise<void> {
    // Cleared at once, so that a fast typist's next score isn't wiped when this one comes back.
    this.input.value = '';
    this.unsent.keep('');
    this.input.focus();
    this.problem = await request('answer', score);
    if (this.problem && this.input.value === '') {
      this.input.value = score;
      this.input.select();
      this.unsent.keep(score);
    }
  }
}
