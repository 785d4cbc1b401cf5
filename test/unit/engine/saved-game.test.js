import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { decodeText } from '../../../main/engine/decode-text';
import { readSavedGame, writeSavedGame } from '../../../main/engine/saved-game';
import { transcriptOf } from '../../../main/engine/transcript';
import { games } from '../../../main/games/registry';
import { fixturePath } from '../../support/folders';
import { jsonOf } from '../../support/games';

const fixture = (game) => readFileSync(fixturePath(`${game}.homeroom`), 'utf8');
const open = (contents) => readSavedGame(games, decodeText(Buffer.from(contents))).playthrough;
const edited = (game, changes) => JSON.stringify({ ...JSON.parse(fixture(game)), ...changes });

test.each([
  ['football', { type: 'end', result: 'won' }],
  ['bunco', { type: 'end', total: 30 }],
  ['rap', { type: 'end', winner: 1 }],
])('the format 1 file for %s opens, whole', (game, ending) => {
  const playthrough = open(fixture(game));
  expect(jsonOf(playthrough).at(-1)).toMatchObject(ending);
  expect(JSON.parse(writeSavedGame({ playthrough }))).toEqual(JSON.parse(fixture(game)));
});

describe('after an editor or an e-mail', () => {
  const text = fixture('rap');
  const reversed = Object.fromEntries(Object.entries(JSON.parse(text)).reverse());

  test.each([
    ['a BOM', `\ufeff${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['UTF-16 LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['UTF-16 with no BOM', Buffer.from(text, 'utf16le')],
    ['tabs and reordered keys', JSON.stringify(reversed, undefined, '\t')],
    ['a field that we do not know', edited('rap', { teacher: 'well done' })],
  ])('%s opens the same', (_change, contents) => {
    expect(transcriptOf(open(contents))).toBe(transcriptOf(open(text)));
  });

  test("Notepad's ANSI keeps its accents", () => {
    const ansi = Buffer.from(edited('rap', { answers: ['Zoë'], outcomes: [] }), 'latin1');
    expect(open(ansi).answers).toEqual(['Zoë']);
  });
});

test.each([
  ['empty', '', 'This file is empty.'],
  ['cut short', fixture('bunco').slice(0, 200), 'This file is cut short or damaged.'],
  ['not JSON', 'Dear diary', 'This file is not a Homeroom Arcade game.'],
  ['other JSON', '{"version":1}', 'This file is not a Homeroom Arcade game.'],
  ['null', 'null', 'This file is not a Homeroom Arcade game.'],
  ['newer', edited('bunco', { version: 2 }), 'This file is from a newer version of Homeroom Arcade (format 2).'],
  ['for another game', edited('bunco', { game: 'chess' }), `this version doesn't have: "chess".`],
  ['without its seed', edited('bunco', { seed: undefined }), 'its "seed" is missing or wrong.'],
  ['with a wrong rule', edited('bunco', { rules: { rounds: 7 } }), 'rounds must be a whole number from 1 to 6'],
  ['with a forbidden move', edited('football', { answers: ['kick'] }), '"kick", is not one that the rules allow.'],
  ['with a forbidden outcome', edited('football', { answers: ['run'], outcomes: ['99'] }), 'can give "99"'],
  ['with a pass for 2', edited('football', { answers: ['pass'], outcomes: ['2'] }), "can't give the outcome"],
  ['with a move after the end', edited('bunco', { answers: Array(12).fill('roll') }), 'after the end of the game.'],
  ['endless', edited('bunco', { answers: Array(2001).fill('roll') }), 'more answers than any game can have.'],
  ['endlessly scripted', edited('bunco', { script: Array(1001).fill('111') }), 'at most 1000 outcomes.'],
  ['with outcomes left over', edited('bunco', { answers: ['roll'] }), 'holds 11 outcomes, but its answers need 1.'],
])('a file that is %s is refused by its cause', (_fault, contents, sentence) => {
  expect(() => open(contents)).toThrow(sentence);
});

test('a file whose outcomes were improved by hand opens as a scripted game', () => {
  const { setup, state } = open(edited('football', { rules: {}, answers: ['pass', 'pass'], outcomes: ['15', '15'] }));
  expect(state.ending).toBe('won');
  expect(setup.script).toEqual(['15', '15']);
});
