import { Task } from '@lit/task';
import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Language } from '../../main/check/work';
import { request } from '../common/bridge';
import { View } from '../common/view';
import { capitalize } from '../common/words';

const WANTED = {
  python: 'Python is built in, so this is only for work that needs numpy or the like.',
  java: 'Install JDK 11 or later, or choose its java program.',
};

/** Which Python or Java of the machine's own the checker would use, and a way to pick another. */
@customElement('interpreter-choice')
export class InterpreterChoice extends View {
  @property() language: Language = 'python';
  private readonly search = new Task(this, {
    args: () => [this.language] as const,
    task: ([language]) => request('interpreter', language),
  });

  protected override render(): unknown {
    const { language } = this;
    const [search, name] = [this.search.value, capitalize(language)];
    const found = search?.found;
    const pick = async (isAutomatic: boolean) => {
      await request('pickInterpreter', { language, isAutomatic });
      await this.search.run();
    };
    const words = found ? `${found.name}, at ${found.path}` : `Not found. ${WANTED[language]}`;
    return html`<p><b>This computer's ${name}</b> <span class="dim">${search ? words : 'Looking…'}</span></p>
      ${search?.isChosen ? html`<button aria-label="Find ${name} automatically" @click=${() => pick(true)}>Automatic</button>` : nothing}
      <button aria-label="Choose ${name}" @click=${() => pick(false)}>Choose…</button>`;
  }
}
