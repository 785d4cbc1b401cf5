/** The rules as a list that turns green, and the one problem to mend now. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Finding, ResultsView, WriteView } from '../../main/host/write/view';
import { verdictMark } from '../check/verdicts';
import { request } from '../common/bridge';
import { icon } from '../common/icons';
import { lineButton } from './line-button';
import './results.css';

function ruleChip({ rule, what, verdict }: WriteView['rules'][number], inHand?: string): TemplateResult {
  if (!verdict) return html`<li><span class="chip" title=${what}>${rule}</span></li>`;
  return html`<li>
    <button
      class="chip ${verdict}"
      title=${what}
      aria-current=${rule === inHand}
      @click=${() => request('chooseRule', rule)}
    >
      ${verdictMark(verdict, { showsWord: false })} ${rule}
    </button>
  </li>`;
}

function headingOf({ rule, verdict, turn }: Finding, { problems }: ResultsView): string {
  if (verdict === 'followed') return `Followed: ${rule}`;
  if (verdict === 'unsure') return `Can't tell yet: ${rule}`;
  return problems.length > 1 ? `Problem ${turn ?? 1} of ${problems.length}: ${rule}` : `One problem: ${rule}`;
}

function findingCard(finding: Finding, results: ResultsView, { rules, tabs }: WriteView): TemplateResult {
  const { rule, verdict, why, lines, isGuess, shownAt, canShow } = finding;
  const { what, waitsOn } = rules.find((one) => one.rule === rule) ?? {};
  const button = (place: Finding['lines'][number]) => lineButton(place, tabs.length > 1);
  return html`<div class="finding ${verdict}">
    <div class="row">
      <h3>${headingOf(finding, results)}</h3>
      <span class="row end">
        ${lines.length > 0 ? html`<span class="dim">${isGuess ? 'Most likely' : 'Look at'}</span>${lines.map(button)}` : nothing}
        ${shownAt && html`<span class="dim">It shows on</span>${button(shownAt)}`}
        ${waitsOn && html`<button @click=${() => request('chooseRule', waitsOn)}>Mend ${waitsOn} first</button>`}
        ${canShow ? html`<button class="primary" @click=${() => request('showMe', rule)}>${icon('play')} Show me</button>` : nothing}
      </span>
    </div>
    <p>${why}</p>
    ${what && verdict !== 'broken' ? html`<p class="dim">The rule: ${what}</p>` : nothing}
  </div>`;
}

function summaryOf({ rules, results, isChecking }: WriteView): string {
  if (isChecking) return 'Checking…';
  if (!results) return 'Not checked yet.';
  const followed = rules.filter(({ verdict }) => verdict === 'followed').length;
  const since = results.isOutdated ? 'You have edited it since, so check it again.' : (results.news ?? '');
  return `${followed} of ${rules.length} followed. ${since}`;
}

export function resultsPanel(view: WriteView): TemplateResult {
  const { rules, results, isChecking } = view;
  const isAllFollowed = results?.problems.length === 0 && !results.finding;
  return html`<section class="panel results" aria-label="Check" aria-busy=${isChecking} tabindex="0">
    <div class="row">
      <h2>Rules</h2>
      <p role="status">${summaryOf(view)}</p>
    </div>
    <ul class="chips" aria-label="Rules">
      ${rules.map((rule) => ruleChip(rule, results?.finding?.rule))}
    </ul>
    ${results?.finding && findingCard(results.finding, results, view)}
    ${isAllFollowed ? html`<div class="finding followed"><h3>It follows every rule</h3></div>` : nothing}
    ${results?.notes.map((note) => html`<p class="dim">${note}</p>`)}
  </section>`;
}
