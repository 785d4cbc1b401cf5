import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { fixturePath } from '../support/folders';
import { jsonOf, play } from '../support/games';
import { BUNCO_SAMPLE, BUNCO_SAMPLE_TOTALS, RAP_SCORES, RAP_SHEET } from '../support/samples';
import { scratchFolder } from '../support/scratch';
import { homeroom, startHomeroom } from './command';

const ofType = (objects, ...types) => objects.filter(({ type }) => types.includes(type));
const WINNING_DRIVE = 'football --seed BBBBBB --outcomes 6,4,15';

describe('from a pipe', () => {
  test('the output reads like a typed game', () => {
    const { status, stdout, stderr } = homeroom(WINNING_DRIVE, 'r\nkick\nr\np\n');
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout.split('\n').slice(2, 11)).toEqual([
      'Down 1. 10 yards to go. Ball on the 25.',
      '40....35....30....(25)....20....|15....10....5....[END ZONE]',
      'Run or pass? (r/p) r',
      'Run for 6 yards.',
      'Down 2. 4 yards to go. Ball on the 19.',
      '40....35....30....25....20(19)...|15....10....5....[END ZONE]',
      'Run or pass? (r/p) kick',
      'Type r to run or p to pass.',
      'Run or pass? (r/p) r',
    ]);
  });

  test.each([
    ['CRLF', 'r\r\nr\r\np\r\n'],
    ['a BOM', '\ufeffr\nr\np\n'],
    ['no last newline', 'r\nr\np'],
    ['UTF-16', Buffer.from('\ufeffr\r\nr\r\np\r\n', 'utf16le')],
    ['lines left over', 'r\nr\np\n'.repeat(1000)],
  ])('input with %s plays the same', (_form, input) => {
    expect(homeroom(WINNING_DRIVE, input)).toMatchObject({
      status: 0,
      stdout: homeroom(WINNING_DRIVE, 'r\nr\np\n').stdout,
    });
  });

  test('accents in what Notepad calls ANSI survive, even on a last line with no newline', () => {
    const { stdout } = homeroom('rap', Buffer.from('Zoë\r\n15\r\nRené', 'latin1'));
    expect(stdout).toMatch(/name\? Zoë\n[^]*name\? René\n/);
  });

  test('typed escape codes are spelled out, and there is no colour', () => {
    const { status, stdout } = homeroom('rap', ['\x1b[2J\x9b\x07Ada', ...RAP_SHEET.slice(1), ...RAP_SCORES].join('\n'));
    expect(status).toBe(0);
    expect(stdout).toContain('\\u001b[2J\\u009b\\u0007Ada wins the battle!');
    expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
  });

  test('the menu leads to a game, and asks again after a wrong choice', () => {
    const { status, stdout } = homeroom('', 'chess\n2\nall\n');
    expect(status).toBe(0);
    expect(stdout).toMatch(/is neither a game[^]*Game Over/);
  });

  test('undo takes back an answer, and the same call gives the same result', () => {
    const [first, second] = ofType(homeroom('football --json', 'p\n/undo\np\n/quit\n').json, 'play');
    expect(second).toEqual(first);
  });

  test('a code gives the game that the engine gives, in any letter case', () => {
    const code = /Game code: (\S+)/.exec(homeroom('bunco --seed test --rule rounds=2', 'q').stdout)[1];
    const { json } = homeroom(['play', code.toLowerCase(), '--auto', '--json']);
    const rolls = ofType(json, 'roll');
    expect(ofType(json, 'roll', 'end')).toEqual(
      jsonOf(play('bunco', 'r'.repeat(rolls.length), { rules: { rounds: 2 } })),
    );
  });
});

describe('--json prints nothing but JSON', () => {
  test('for football, whatever is typed', () => {
    expect(ofType(homeroom(`${WINNING_DRIVE} --json`, 'r\nkick\n/help\n/hint\nr\np').json, 'play', 'end')).toEqual([
      { type: 'play', call: 'run', yards: 6, down: 2, toGo: 4, ballOn: 19 },
      { type: 'play', call: 'run', yards: 4, down: 1, toGo: 10, ballOn: 15 },
      { type: 'play', call: 'pass', yards: 15, ballOn: 0 },
      { type: 'end', result: 'won' },
    ]);
  });

  test("for the handout's Bunco sample", () => {
    const { json } = homeroom(`BUNCO --auto --json --outcomes ${BUNCO_SAMPLE}`);
    const rolls = ofType(json, 'roll');
    expect(rolls[0]).toEqual({ type: 'roll', round: 1, roll: 1, dice: [1, 1, 1], points: 21, total: 21 });
    expect(rolls.map(({ total }) => total)).toEqual(BUNCO_SAMPLE_TOTALS);
    expect(json.at(-1)).toEqual({ type: 'end', total: 30 });
  });

  test('for rap', () => {
    const { json } = homeroom('play rap --json', [...RAP_SHEET, ...RAP_SCORES].join('\n'));
    expect(json.at(-1)).toEqual({ type: 'end', averages: [70, 230 / 3], finals: [80, 230 / 3], winner: 1 });
  });
});

describe('exit status', () => {
  test.each([
    ['football --outcomes -3,-3,-3,-3', 'r\nr\nr\nr\n', 'You lost.'],
    ['football', 'q\n', 'Down 1.'],
    ['rap', '/quit\n', 'Contestant 1'],
    ['--help', '', 'Usage: homeroom'],
    ['--version', '', version],
  ])('0 for %s', (words, input, output) => {
    expect(homeroom(words, input)).toMatchObject({ status: 0, stdout: expect.stringContaining(output), stderr: '' });
  });

  test.each([
    [1, 'football', 'The input ended before the game did.'],
    [1, '', 'The input ended before a game was chosen.'],
    [1, 'replay no-such.homeroom', 'there is no such file or folder'],
    [1, 'replay package.json', 'not a Homeroom Arcade game'],
    [1, 'bunco --auto --save no/such/folder.homeroom', "Can't write"],
    [2, 'chess', 'is neither a game'],
    [2, 'football --colour', "Unknown option '--colour'"],
    [2, 'football --rule start=0', 'start must be'],
    [2, 'football --outcomes 99', 'No move'],
    [2, 'football --outcomes 2', "a pass can't give"],
    [2, 'football --auto', "--auto can't play it"],
    [2, 'odds rap', 'no odds to show'],
    [2, 'simulate rap', 'no odds to show'],
    [2, 'simulate bunco --strategy run', 'takes no strategy'],
    [2, 'simulate football --strategy kick', 'The strategy must be'],
    [2, 'simulate football --games 2e9', 'at most a billion'],
    [2, 'simulate football --threads 0', '--threads must be'],
  ])('%i for "%s", with one line on standard error', (status, words, cause) => {
    const result = homeroom(words, words === '' ? '' : 'p\n');
    expect(result).toMatchObject({ status, stderr: expect.stringContaining(cause) });
    expect(result.stderr.trimEnd().split('\n')).toHaveLength(1);
  });

  async function endingAfter(interrupt) {
    const child = startHomeroom('bunco');
    let stderr = '';
    child.stderr.on('data', (text) => (stderr += text));
    await once(child.stdout, 'data');
    interrupt(child);
    const [status] = await once(child, 'close');
    return { status, stderr };
  }

  test.skipIf(process.platform === 'win32')('Ctrl+C ends it cleanly', async () => {
    expect(await endingAfter((child) => child.kill('SIGINT'))).toEqual({ status: 130, stderr: '' });
  });

  test('a closed pipe ends it cleanly', async () => {
    const closePipe = (child) => child.stdout.destroy().on('close', () => child.stdin.end('all\n'));
    expect(await endingAfter(closePipe)).toEqual({ status: 0, stderr: '' });
  });
});

describe('files', () => {
  test('--save keeps an unfinished game, and replay tells it the same way', () => {
    const path = join(scratchFolder(), 'my game é.homeroom');
    const played = homeroom(['bunco', '--save', path, '--json'], 'r\nr\n');
    expect(played.status).toBe(1);
    expect(homeroom(['replay', path, '--json'])).toMatchObject({ status: 0, stdout: played.stdout });
  });

  test('replay shows a format 1 file', () => {
    expect(homeroom(['replay', fixturePath('rap.homeroom')]).stdout).toContain('Zoë wins the battle!');
  });

  test('a wrong rule inside a file is a file that cannot be used', () => {
    const path = join(scratchFolder(), 'bad.homeroom');
    writeFileSync(path, readFileSync(fixturePath('bunco.homeroom'), 'utf8').replace('"rounds": 6', '"rounds": 9'));
    expect(homeroom(['replay', path])).toMatchObject({ status: 1, stdout: '' });
  });
});
