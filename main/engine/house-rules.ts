/** A game's numbers as data. One schema gives `--rule`, the form, game codes and validation. */
import { Refusal } from './refusal';
import { either, quote, readWholeNumber } from './words';

export type RuleValues = Record<string, number | string>;

/** Rules as people give them: by public name, such as `run-min`, and not yet checked. */
export type GivenRules = Record<string, number | string>;

type RuleSpec = {
  label: string;
  /** Stands for this rule in game codes, and so can never change. */
  codeLetter: string;
} & ({ default: number; min: number; max: number; notAbove?: string } | { default: string; choices: string[] });

export interface HouseRules<Rules extends RuleValues = RuleValues> {
  schema: Record<keyof Rules, RuleSpec>;
  presets: { name: string; rules: GivenRules }[];
}

export type NamedRule = RuleSpec & { key: string; name: string };

const publicName = (key: string) => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export function listRules({ schema }: HouseRules): NamedRule[] {
  return Object.entries(schema).map(([key, spec]) => ({ ...spec, key, name: publicName(key) }));
}

/** Reads `NAME=VALUE` pairs. A later one overrides an earlier one. */
export function splitRules(pairs: readonly string[]): GivenRules {
  return Object.fromEntries(
    pairs.map((pair) => {
      const [, name, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
      if (name === undefined || value === undefined) {
        throw new Refusal(`A rule is written NAME=VALUE, which ${quote(pair)} is not.`);
      }
      return [name.trim().toLowerCase(), value];
    }),
  );
}

/** The defaults, with the given rules checked and laid over them. */
export function readRules(houseRules: HouseRules, given: GivenRules): RuleValues {
  const known = listRules(houseRules);
  const names = known.map((rule) => rule.name);
  const stranger = Object.keys(given).find((name) => !names.includes(name));
  if (stranger !== undefined) {
    throw new Refusal(`This game has no rule called ${quote(stranger)}; choose from ${either(names)}.`);
  }

  const rules = Object.fromEntries(known.map((rule) => [rule.key, readValue(rule, given[rule.name] ?? rule.default)]));
  for (const rule of known) {
    if (!('min' in rule) || rule.notAbove === undefined) continue;
    const [low, high] = [Number(rules[rule.key]), Number(rules[rule.notAbove])];
    const top = known.find(({ key }) => key === rule.notAbove);
    if (!top || low <= high) continue;
    const sentence = (word: 'name' | 'label') => `${rule[word]} (${low}) can't be above ${top[word]} (${high}).`;
    throw new Refusal(sentence('name'), { fields: [rule.name, top.name], text: sentence('label') });
  }
  return rules;
}

function readValue(rule: NamedRule, given: number | string): number | string {
  const text = String(given).trim();
  const refusal = (what: string) =>
    new Refusal(`${rule.name} must be ${what}, not ${quote(text)}.`, {
      fields: [rule.name],
      text: `${rule.label} must be ${what}.`,
    });
  if ('choices' in rule) {
    if (rule.choices.includes(text.toLowerCase())) return text.toLowerCase();
    throw refusal(either(rule.choices));
  }
  const value = readWholeNumber(text);
  if (value !== undefined && value >= rule.min && value <= rule.max) return value;
  throw refusal(`a whole number from ${rule.min} to ${rule.max}`);
}

/** Every rule in force, by public name. */
export function writeRules(rules: RuleValues): GivenRules {
  return Object.fromEntries(Object.entries(rules).map(([key, value]) => [publicName(key), value]));
}

export function changedRules(houseRules: HouseRules, rules: RuleValues): (NamedRule & { value: number | string })[] {
  return listRules(houseRules)
    .map((rule) => ({ ...rule, value: rules[rule.key] ?? rule.default }))
    .filter((rule) => rule.value !== rule.default);
}

/** For example "start=50, downs=3". Empty under the handout's rules. */
export function describeChanges(houseRules: HouseRules, rules: RuleValues): string {
  return changedRules(houseRules, rules)
    .map(({ name, value }) => `${name}=${value}`)
    .join(', ');
}
