import type { Sheet } from '../../engine/game';
import { itemAt } from '../../engine/lists';
import { capitalize } from '../../engine/words';
import { readAnswer } from './answers';
import { lettersTip, showEndings } from './phrases';
import { testRhyme } from './rhyme';
import { BOTH } from './rules';
import { BACKSTAGE_QUESTIONS, type Rap } from './running-order';

export const sheet: Sheet<Rap> = {
  sample: [
    'MC Loop',
    '16',
    'Lady Boolean',
    '19',
    'My code compiles on the very first run',
    'Your loop never ends, so I have already won',
    "I'm true or I'm false and I'm always right",
    "You'll be chasing that semicolon all through the night",
  ],

  groups: BOTH.map((contestant) => ({
    title: `Contestant ${contestant + 1}`,
    boxes: BACKSTAGE_QUESTIONS.flatMap(({ about, who, number }, field) =>
      who === contestant ? { field, label: about === 'line' ? `Line ${number}` : capitalize(about) } : [],
    ),
  })),

  read: (text, field) => readAnswer(text, itemAt(BACKSTAGE_QUESTIONS, field)),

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
