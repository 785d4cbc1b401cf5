import type { Sheet } from '../../engine/game';
import { itemAt } from '../../engine/lists';
import { pickWording } from '../../engine/luck';
import { capitalize, trimTyped } from '../../engine/words';
import { readAnswer } from './answers';
import { lettersTip, showEndings } from './phrases';
import { testRhyme } from './rhyme';
import { BOTH } from './rules';
import { BACKSTAGE_QUESTIONS, type Rap } from './running-order';
import { SAMPLES } from './samples';

export const sheet: Sheet<Rap> = {
  size: BACKSTAGE_QUESTIONS.length,
  sampleFor: (seed) => pickWording(seed, 0, SAMPLES),

  groups: BOTH.map((contestant) => ({
    title: `Contestant ${contestant + 1}`,
    boxes: BACKSTAGE_QUESTIONS.flatMap(({ about, who, number }, field) =>
      who === contestant ? { field, label: about === 'line' ? `Line ${number}` : capitalize(about) } : [],
    ),
  })),

  read: (text, field) => readAnswer(trimTyped(text), itemAt(BACKSTAGE_QUESTIONS, field)),

  /** Says beside each second line whether it rhymes with the first. */
  remarks: (texts, rules) =>
    BACKSTAGE_QUESTIONS.map(({ about, number }, field) => {
      const lines = texts.slice(field - 1, field + 1);
      if (about !== 'line' || number !== 2 || lines.some((line) => line.trim() === '')) return undefined;
      const test = testRhyme(lines, rules.rhyme);
      const verdict = `${test.rhymes ? 'Rhymes' : 'No rhyme'}: ${showEndings(test)}.`;
      return { good: test.rhymes, text: [verdict, lettersTip(lines, rules)].filter(Boolean).join(' ') };
    }),
};
