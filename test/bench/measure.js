export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

const median = (values) => percentile(values, 0.5);

/** Takes each measure in turn, round after round, so that a busy spell slows all of them. Gives their medians. */
export async function interleaved(rounds, measures) {
  const samples = measures.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) samples[index].push(await measure());
  }
  return samples.map(median);
}

export const atMost = (limit) => ({ text: `at most ${limit}`, isMet: (value) => value <= limit });
export const atLeast = (limit) => ({ text: `at least ${limit}`, isMet: (value) => value >= limit });

export function report(label, value, unit, target, details = '') {
  const figure = `${Number(value.toFixed(2))}${unit}`;
  const verdict = target ? `${target.isMet(value) ? 'met' : 'MISSED'}: ${target.text}` : '';
  console.log(`${label.padEnd(50)}${figure.padEnd(14)}${verdict.padEnd(22)}${details}`);
}

export function reportRatio(label, value, baseline, unit, target) {
  report(label, value / baseline, '×', target, `${value.toFixed(0)} against ${baseline.toFixed(0)} ${unit}`);
}
