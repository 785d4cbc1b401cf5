/**
 * The correct programs in test/students that slips are made in, and which rules each of their lines serves. The tags are
 * model-labelled, from the source alone. A line with no tag is scenery, and gets no slip. `runs` and `ends` are mostly
 * left untagged, since playing shows whether a slip breaks them.
 */
const POINTS = 'match-points mini-bunco bunco';
const TRIPLES = 'mini-bunco bunco';
const PASS = 'pass-gain pass-chance';
const CALL = `run-gain ${PASS}`;
const SPOT = 'moves touchdown ball';
const DISTANCE = 'moves first-down';
const COUNT = 'downs first-down';
const WIN = 'touchdown result';
const LOSS = 'downs result';
const END = 'touchdown downs result';
const STATUS = 'status start moves downs';
// Our own games answer rap's questions with numbers alone, so they can't show a name being read as an age.
const ASK = 'questions runs';
const BONUS = 'age-bonus bonus-explained';

// prettier-ignore
export const ORIGINALS = [
  { path: 'bunco/b03', serves: { report: '14-18 43 46', [POINTS]: '22-26 33 44', bunco: '28', 'mini-bunco match-points': '29', 'mini-bunco': '31', total: '35 45', rounds: '36', 'roll-again rounds': '39 40 47', dice: '42' } },
  { path: 'bunco/b06', serves: { dice: '7 32', [POINTS]: '11-14 17 22 33', bunco: '18', 'mini-bunco match-points': '19', 'mini-bunco': '20', total: '26 34 35', rounds: '28', report: '36-38', 'roll-again': '39' } },
  { path: 'bunco/b11', serves: { [POINTS]: '14 17 20 26 35', dice: '15 16 35', report: '18 38 40', bunco: '22', 'mini-bunco match-points': '23', 'mini-bunco': '25', total: '30 32 36 37', rounds: '31', 'roll-again rounds': '42 43' } },
  { path: 'harder/bunco/b110', serves: { total: '3 11 21 26 30 34', rounds: '12 14 23 28 32 36 40 46', dice: '15 16', [TRIPLES]: '17', report: '18 22 27 31 35 38', [POINTS]: '19 24', bunco: '21', 'mini-bunco': '26', 'match-points': '29 30 33 34', 'roll-again': '23 28 32 36 40' } },
  { path: 'harder/bunco/b407', answers: ['y'], serves: { total: '8 12 25', report: '10 11 25 44', dice: '15', [POINTS]: '16-20', [TRIPLES]: '21', 'mini-bunco': '22', bunco: '24', 'roll-again': '26 27', rounds: '37-42' } },
  { path: 'harder/bunco/b510', serves: { [POINTS]: '11 23', [TRIPLES]: '12 13', rounds: '18 20', total: '19 24', dice: '11 22', report: '26', 'roll-again rounds': '27 29' } },
  { path: 'harder/bunco/b706', serves: { dice: '6-8 28', [POINTS]: '11 12 14', 'mini-bunco': '13', 'rounds roll-again': '17 26', total: '21 23', report: '22 24 28 29' } },
  { path: 'harder/bunco/b810', serves: { dice: '10 11', [POINTS]: '12 13', report: '14 27 30', 'roll-again': '14-16', total: '21 26', rounds: '23' } },
  { path: 'harder/bunco/b1806', serves: { total: '10-12 73', dice: '16-18 71', [POINTS]: '22 23 72', bunco: '26', 'match-points': '28 30', 'mini-bunco match-points': '32', rounds: '62 63', report: '74 77', 'roll-again': '78' } },
  { path: 'cases/bunco/help-page-draws', answers: ['demo', 'exit'], serves: { [POINTS]: '4 8 17', bunco: '5', 'mini-bunco match-points': '6', 'mini-bunco': '7', total: '11 18', rounds: '12', 'roll-again rounds': '14 15', dice: '16', report: '19' } },

  { path: 'football/f01', serves: { 'run-gain': '23 50', [PASS]: '26-28 52', 'start': '37-39', 'first-down': '38', [END]: '40 66', ball: '41 65', [STATUS]: '42-45', [CALL]: '46 49', moves: '53-58', [SPOT]: '59', [COUNT]: '60 61', [DISTANCE]: '62', downs: '64', [WIN]: '67', [LOSS]: '69' } },
  { path: 'football/f08', serves: { start: '5-7', ball: '28 38', [STATUS]: '32', [SPOT]: '36', [DISTANCE]: '37 44', [WIN]: '39-41', [COUNT]: '42 43', status: '45 51 73', [LOSS]: '46-48', downs: '50', [END]: '54 55 61 62', 'run-gain': '56 58', [PASS]: '63 64 66 69', 'moves downs status': '58 66 69' } },
  { path: 'football/f13', serves: { [CALL]: '30', 'run-gain': '32', [PASS]: '33 35 37', 'start first-down': '42 43', downs: '44', [STATUS]: '45', [SPOT]: '43 46', ball: '47', 'first-down touchdown downs': '48 49 58 59', [LOSS]: '50 62', start: '57', [END]: '61', [WIN]: '64' } },
  { path: 'football/f20', serves: { 'run-gain': '11 43', ball: '34', [STATUS]: '35 36', [CALL]: '41 42', moves: '44-49 52', [PASS]: '50 51', [WIN]: '55 57 66', 'first-down moves downs result': '58 59', [LOSS]: '60 61 68', 'downs moves result': '62', 'start result': '65' } },
  { path: 'harder/football/f103', serves: { 'start touchdown': '9', [CALL]: '14', [PASS]: '15', moves: '16-19 22 29', 'run-gain': '21', [SPOT]: '23', ball: '24', [WIN]: '26-28', 'start first-down': '32', [STATUS]: '33 39 45 51', 'moves downs first-down': '34 40 46 52', [COUNT]: '35 37 41 43 47 49 53 55', [LOSS]: '57 58' } },
  { path: 'harder/football/f108', serves: { start: '8-10', [END]: '11 37', 'ball': '26 38', [STATUS]: '27 30 31 38', 'run-gain': '40 44', 'pass-gain': '41 51', 'pass-chance': '42 51', [`${CALL} downs`]: '43 50 54', [SPOT]: '44 51', downs: '45 52 55', moves: '46-49', [COUNT]: '57 59', [DISTANCE]: '58', [LOSS]: '60 61 69 70', [WIN]: '62 63 67 68' } },
  { path: 'harder/football/f201', serves: { 'run-gain moves': 'jugadas.py:6-9', [PASS]: 'jugadas.py:14-17', moves: 'jugadas.py:15-17 principal.py:15', start: 'principal.py:7', ball: 'principal.py:10', [STATUS]: 'principal.py:11', [CALL]: 'principal.py:12-15', [SPOT]: 'principal.py:18', [WIN]: 'principal.py:19-21', [COUNT]: 'principal.py:22-23', [LOSS]: 'principal.py:25-27', downs: 'principal.py:29' } },
  { path: 'harder/football/f406', serves: { start: '8', [STATUS]: '18 35', [SPOT]: '23', [WIN]: '23', [DISTANCE]: '24', [LOSS]: '24 25', [END]: '34 50 52', 'run-gain': '40 41', [PASS]: '43 44', 'moves downs': '44 50' } },
  { path: 'harder/football/f409', serves: { start: '8 9', [SPOT]: '11', [DISTANCE]: '12', downs: '13', [COUNT]: '14 15', [STATUS]: '16 21 22 33 42', 'moves touchdown': '16 33', [END]: '34', ball: '35', [WIN]: '36-38', [LOSS]: '39-41', [CALL]: '44 46', 'run-gain': '45', [PASS]: '47 48 50', 'moves downs': '45 48 50' } },
  { path: 'harder/football/f708', serves: { 'start first-down touchdown': '14 15', 'start downs': '16', [END]: '26 27', [SPOT]: '28', [WIN]: '29-32', [COUNT]: '33 34', [DISTANCE]: '35', downs: '37', [LOSS]: '38 39', [STATUS]: '22 38 41 55', result: '22', 'run-gain': '44-46', [PASS]: '49-51 53', 'moves downs': '46 51 53' } },
  { path: 'harder/football/f1002', serves: { 'status result': '32', 'start first-down touchdown': '38 39', 'start downs': '40', [STATUS]: '42 64 65', [END]: '43 66', [CALL]: '44 51', 'run-gain': '48 52', 'pass-gain': '49', [PASS]: '50 53 54 56', [SPOT]: '57', [COUNT]: '59 60', [DISTANCE]: '61', downs: '63', [WIN]: '67', [LOSS]: '69' } },
  { path: 'harder/football/f1003', serves: { start: '8-10', [CALL]: '16 56', 'run-gain': '17', [PASS]: '18 19 21', [SPOT]: '23 56', [DISTANCE]: '24 27', downs: '25 56', [COUNT]: '26 28', [STATUS]: '32 51 65', ball: '57', [WIN]: '59-61', [LOSS]: '62-64' } },
  { path: 'cases/football/defeat-the-tigers', lacks: ['field', 'ball'], serves: { start: '2', [STATUS]: '3 24', [CALL]: '6 8', 'run-gain': '7', [PASS]: '9', [SPOT]: '13', [DISTANCE]: '14', downs: '15', [WIN]: '16-18', [COUNT]: '19 20', [LOSS]: '21-23' } },

  { path: 'rap/r01', serves: { [ASK]: '13 15 16 18 20 21 23 25 27 29 41 43 45 48 50 52', show: '32-37', average: '46 48 50 52 53 55 56', [BONUS]: '57 58 61 62', 'bonus-explained': '59 63', winner: '57 61 65-68' } },
  { path: 'rap/r08', serves: { [ASK]: '10 13 15 17 19 22 23 25 26 37 39 41 45 47 49', show: '29-34', average: '42 45 47 49 50 52', [BONUS]: '53 54 56 57', 'bonus-explained': '55 58', winner: '61-65 67' } },
  { path: 'rap/r12', serves: { [ASK]: '12 13 27-34', show: '37-40', average: '14 16 42-45', [BONUS]: '55-57', 'bonus-explained': '58', winner: '61-64' } },
  { path: 'rap/r17', serves: { [ASK]: '11 13 15 17 19 21 23 25 37 38 40 42 43', show: '28-33', average: '35-38 40 42 43 45-48', [BONUS]: '50-52 56 57', 'bonus-explained': '53 58', winner: '45 46 62-65' } },
  { path: 'harder/rap/r110', serves: { [ASK]: '11 13 15 17-21 28 30 32 34', show: '23-26', average: '27 28 30 32 34 36 37', [BONUS]: '38-41', 'bonus-explained': '43 44', winner: '27 36 45-48' } },
  { path: 'harder/rap/r204', serves: { [ASK]: '14 16 30 32 34 35 37 39', show: '32 37 39 42-45', average: '17 19 20 24 47-49', [BONUS]: '34 50 51', winner: '52 53' } },
  { path: 'harder/rap/r701', serves: { [ASK]: '11 17 19', show: '12 14 15', average: '24-26 28', [BONUS]: '24 27 30-32', 'bonus-explained': '33', winner: '24-26 35 36' } },
  { path: 'harder/rap/r806', serves: { [ASK]: '8 10 12 14 16 18 20 22 30 32 37 39', show: '24-27', average: '33 35 37 39 40 42 44 45', [BONUS]: '46 47', winner: '48 49' } },
];

/** Lines with no file's name before them are in the longest file. */
export function rulesServedBy({ serves }, file, line, isLongest) {
  const isNamed = (part) => {
    const [, name, first, last = first] = /^(?:(.+):)?(\d+)(?:-(\d+))?$/.exec(part);
    return (name ? name === file : isLongest) && line >= Number(first) && line <= Number(last);
  };
  return Object.entries(serves).flatMap(([rules, lines]) => (lines.split(' ').some(isNamed) ? rules.split(' ') : []));
}
