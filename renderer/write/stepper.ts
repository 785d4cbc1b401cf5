/** Show me: what the rule gives, beside the program's own steps and variables. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Step, StepsView } from '../../main/host/write/running/steps';
import type { WriteView } from '../../main/host/write/view';
import { request } from '../common/bridge';
import { valueOf } from '../common/forms';
import { icon } from '../common/icons';
import { lineButton } from './line-button';

const go = (step: Step) => request('stepTo', step);

function controls({ at, count, isAtSlip, place }: StepsView): TemplateResult {
  return html`<div class="row step-controls">
    <button aria-label="Step back" aria-disabled=${at === 0} @click=${() => go('back')}>${icon('left')} Back</button>
    <input
      type="range"
      aria-label="Step"
      aria-valuetext="Step ${at + 1} of ${count}${place ? `, line ${place.line}` : ''}"
      max=${count - 1}
      .value=${live(String(at))}
      @input=${(event: Event) => go(Number(valueOf(event)))}
    />
    <button aria-label="Step forward" aria-disabled=${at === count - 1} @click=${() => go('forward')}>
      Forward ${icon('right')}
    </button>
    <button aria-disabled=${isAtSlip} @click=${() => go('slip')}>To the slip</button>
  </div>`;
}

function variables({ variables: all }: StepsView): TemplateResult {
  return html`<div role="group" aria-label="Variables">
    ${all.length === 0 ? html`<p class="dim">No variables yet.</p>` : nothing}
    <dl class="variables">
      ${all.map(
        ({ name, value, isChanged }) =>
          html`<div class=${isChanged ? 'changed' : nothing}>
            <dt>${name}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>
  </div>`;
}

export function stepper({ run, rules, results, tabs }: WriteView): TemplateResult {
  const { rule, steps, state } = run ?? {};
  const what = rules.find((one) => one.rule === rule)?.what;
  const [cause] = results?.finding?.lines ?? [];
  const canStep = steps !== undefined && steps.count > 1;
  return html`<section class="panel results" aria-label="Show me" tabindex="0">
    <div class="row">
      <h2>Show me: ${rule}</h2>
      <p role="status">
        ${state === 'over' ? (steps?.isAtSlip ? 'This is where it shows.' : '') : 'Playing the game that goes wrong…'}
      </p>
      ${cause && html`<span class="dim">The cause is ${results?.finding?.isGuess ? 'most likely' : ''} on</span>${lineButton(cause, tabs.length > 1)}`}
      <button class="end" @click=${() => request('closeRun')}>Back to the rules</button>
    </div>
    ${canStep ? controls(steps) : nothing}
    <div class="beside">
      <div class="finding broken">
        <p>${results?.finding?.why}</p>
        ${what ? html`<p class="dim">The rule: ${what}</p>` : nothing}
      </div>
      ${canStep ? variables(steps) : nothing}
    </div>
  </section>`;
}
