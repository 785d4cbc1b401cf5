/** The house rules of any game as a form, made from its schema. The host does the checking. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { GivenRules, NamedRule } from '../../main/engine/house-rules';
import type { GameInfo } from '../../main/host/catalog';
import type { Problem } from '../../main/host/problem';
import { selectField, valueOf } from './forms';
import { keepUnsent, takeUnsent } from './unsent-store';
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
        .value=${live(value)}
        @input=${(event: Event) => onChange(valueOf(event))}
      />
      <span class="dim" id="range-${rule.name}">${rule.min} to ${rule.max}</span>
    </div>
  </div>`;
}

/** For when a form turns from one game to another: keeps the rules that it leaves, and gives those it last had there. */
export function swapRules(form: string, from: { game: string; rules: GivenRules }, to: string): GivenRules {
  keepUnsent(`${form} rules ${from.game}`, JSON.stringify(from.rules));
  return JSON.parse(takeUnsent(`${form} rules ${to}`) || '{}') as GivenRules;
}

/** By game, the typed rules that a preset replaced. They are then offered as one more. */
const replacedRules = new Map<string, GivenRules>();

export function rulesForm(
  game: GameInfo,
  rules: GivenRules,
  onChange: (rules: GivenRules) => void,
  problem?: Problem,
): TemplateResult {
  const valueIn = (given: GivenRules, rule: NamedRule) => String(given[rule.name] ?? rule.default);
  const isInForce = (given: GivenRules) => game.rules.every((rule) => valueIn(given, rule) === valueIn(rules, rule));
  const replaced = replacedRules.get(game.id);
  const presets = [
    { name: "Handout's rules", rules: {} },
    ...game.presets,
    ...(replaced ? [{ name: 'As I typed them', rules: replaced }] : []),
  ];
  const choose = (chosen: GivenRules) => {
    if (isInForce(chosen)) return;
    if (!presets.some((preset) => isInForce(preset.rules))) replacedRules.set(game.id, rules);
    onChange(chosen);
  };
  return html`<fieldset class="rules-form stack">
    <legend>House rules</legend>
    <div class="row">
      ${presets.map((preset) => html`<button type="button" aria-pressed=${isInForce(preset.rules)} @click=${() => choose(preset.rules)}>${preset.name}</button>`)}
    </div>
    <div class="rule-fields">
      ${game.rules.map((rule) =>
        ruleField(rule, valueIn(rules, rule), problem?.fields.includes(rule.name) ?? false, (value) =>
          onChange({ ...rules, [rule.name]: value }),
        ),
      )}
    </div>
  </fieldset>`;
}
