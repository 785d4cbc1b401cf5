/** One drawing of a rule sheet serves the screen, the projector, the printer and the saved page. */
import { html, nothing, render, type TemplateResult } from 'lit';
import type { RuleSheet } from '../../main/host/lesson/rule-sheet';
import './sheet.css';
import styles from './sheet.css?raw';

export function ruleSheet({ title, changes, rules, sample, checks }: RuleSheet): TemplateResult {
  return html`<article class="rule-sheet">
    <h2>${title}: the rules</h2>
    ${changes.length > 0 ? html`<p><b>House rules.</b> ${changes.join('. ')}.</p>` : nothing}
    <div class="halves">
      <section>
        <h3>How it is played</h3>
        <ol>
          ${rules.map((rule) => html`<li>${rule}</li>`)}
        </ol>
      </section>
      <section>
        <h3>A sample run</h3>
        <div class="sample">
          ${sample.map(({ text, typed }) => html`<p>${text} ${typed && html`<u>${typed}</u>`}</p>`)}
        </div>
      </section>
    </div>
    <section class="checked">
      <h3>What Check looks at</h3>
      <p>Your wording and layout are your own. Check plays your program many times, and looks only at these.</p>
      <dl>
        ${checks.map(
          ({ rule, what }) =>
            html`<dt>${rule}</dt>
              <dd>${what}</dd>`,
        )}
      </dl>
    </section>
  </article>`;
}

/** A page that needs nothing else. */
export function pageOf(sheet: RuleSheet): string {
  const holder = document.createElement('main');
  render(ruleSheet(sheet), holder);
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${sheet.title}: the rules</title>`;
  return `<!doctype html>\n<html lang="en">${head}<style>${styles}</style>${holder.outerHTML.replace(/<!--.*?-->/g, '')}</html>\n`;
}
