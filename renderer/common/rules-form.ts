/** The house rules of any game as a form, made from its schema. The host keeps and checks them. */
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { NamedRule } from '../../main/engine/house-rules';
import type { GameInfo } from '../../main/host/catalog';
import type { RulesEdit, RulesFormView } from '../../main/host/rules-form';
import { problemLine, selectField, valueOf } from './forms';
import { unlessTyping } from './unless-typing';
import './rules-form.css';

function ruleField(
  rule: NamedRule,
  value: string,
  isWrong: boolean,
  onChange: (value: string) => void,
): TemplateResult {
  if ('choices' in rule) {
    return selectField(
      rule.label,
      rule.choices.map((choice) => [choice, choice]),
      value,
      onChange,
    );
  }
  return html`<div class="field">
    <label for="rule-${rule.name}">${rule.label}</label>
    <div class="ranged">
      <input
        id="rule-${rule.name}"
        type="number"
        min=${rule.min}
        max=${rule.max}
        aria-describedby="range-${rule.name}"
        aria-invalid=${isWrong ? 'true' : nothing}
        .value=${unlessTyping(value)}
        @input=${(event: Event) => onChange(valueOf(event))}
      />
      <span class="dim" id="range-${rule.name}">${rule.min} to ${rule.max}</span>
    </div>
  </div>`;
}

type OnEdit = (edit: RulesEdit) => unknown;

export function gameField(games: GameInfo[], { game }: RulesFormView, onEdit: OnEdit): TemplateResult {
  const options = games.map(({ id, title }) => [id, title] as const);
  return selectField('Game', options, game, (id) => onEdit({ game: id }));
}

export function rulesForm(games: GameInfo[], form: RulesFormView, onEdit: OnEdit): TemplateResult {
  const { game, rules, presets, problem } = form;
  const fields = (games.find(({ id }) => id === game)?.rules ?? []).map((rule) =>
    ruleField(rule, String(rules[rule.name] ?? rule.default), problem?.fields.includes(rule.name) ?? false, (value) =>
      onEdit({ game, typed: { [rule.name]: value } }),
    ),
  );
  return html`<fieldset class="rules-form stack">
    <legend>House rules</legend>
    <div class="row">
      ${presets.map((preset) => html`<button type="button" aria-pressed=${preset.isInForce} @click=${() => onEdit({ game, rules: preset.rules })}>${preset.name}</button>`)}
    </div>
    <div class="rule-fields">${fields}</div>
  </fieldset>`;
}

/** Each snapshot brings the problem anew, and only a different one should scroll into view. */
export function rulesProblem({ problem }: RulesFormView): unknown {
  return guard([problem?.text], () => problemLine(problem));
}
