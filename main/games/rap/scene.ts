import { rounded } from '../../engine/figures';
import { printable } from '../../engine/words';
import { announce, announceWinner, workingOf } from './announcer';
import { nameOf, showFinals } from './phrases';
import { endingOf, testRhyme } from './rhyme';
import { BOTH, JUDGES } from './rules';
import { mayDrawScore } from './running-order';
import type { Contestant, Pair, Rules, Who } from './rules';
import type { Event } from './running-order';

export interface Performer {
  name: string;
  age: number;
  /** The lines heard so far, each split where its compared ending starts. */
  lines: { head: string; tail: string }[];
  /** One for each judge, empty until it is raised. */
  cards: (number | undefined)[];
  /** Undefined until both lines have been heard. */
  rhymes?: boolean;
  /** How the final is reached, as far as it has been announced. Each is a true sum. */
  steps: string[];
  final?: string;
}

export interface OnAir {
  phase: 'show' | 'judging' | 'result';
  performers: Performer[];
  /** What the MC said last. */
  caption: string;
  spotlight?: Who;
  /** True while a recorded rap is being played. */
  isTape: boolean;
  nextCard?: { judge: number; mayDraw: boolean };
  verdict?: { winner?: Who; text: string };
}

export type RapScene = { phase: 'backstage' } | OnAir;

function performer(cast: Pair<Contestant>, who: Who, events: Event[], rules: Rules): Performer {
  const cards = Array.from<number | undefined>({ length: JUDGES });
  const shown: Performer = { name: printable(nameOf(cast, who)), age: cast[who].age, lines: [], cards, steps: [] };

  for (const event of events) {
    if ('who' in event && event.who !== who) continue;
    if (event.type === 'line') {
      const { head, tail } = endingOf(event.text, rules.rhyme);
      shown.lines.push({ head: printable(head), tail: printable(tail) });
    }
    if (event.type === 'score') cards[event.judge - 1] = event.score;
    if (event.type === 'reaction') shown.rhymes = testRhyme(cast[who].lines, rules.rhyme).rhymes;
    if (event.type === 'average')
      shown.steps.push(
        `${workingOf(cards.map(Number), event.tally, rules, 'rhyme')} = ${rounded(event.tally.average)}`,
      );
    if (event.type === 'ageBonus') {
      const { average, ageBonus, final } = event.verdict.tallies[who];
      shown.steps.push(
        ageBonus > 0 ? `${rounded(average)} + ${ageBonus} age bonus = ${rounded(final)}` : 'No age bonus',
      );
    }
    if (event.type === 'finals') shown.final = showFinals(event.verdict)[who];
  }
  return shown;
}

export function scene(events: Event[], rules: Rules, seed: string): RapScene {
  const cast = events.find((event) => event.type === 'welcome')?.contestants;
  const last = events.at(-1);
  if (!cast || !last) return { phase: 'backstage' };

  const performers = BOTH.map((who) => performer(cast, who, events, rules));
  const withScores = (who: Who) => ({ ...cast[who], scores: performers[who]?.cards.map(Number) ?? [] });
  const spoken = events.filter(({ type }) => type !== 'line').at(-1) ?? last;
  const caption = printable(announce(spoken, [withScores(0), withScores(1)], rules, seed)[0]?.text ?? '');
  const stage = { performers, caption, isTape: last.type === 'line', spotlight: 'who' in last ? last.who : undefined };

  if (events.filter(({ type }) => type === 'reaction').length < BOTH.length) return { phase: 'show', ...stage };
  for (const who of BOTH) {
    const judge = (performers[who]?.cards.indexOf(undefined) ?? -1) + 1;
    const nextCard = { judge, mayDraw: mayDrawScore({ about: 'score', who, number: judge }) };
    if (judge > 0) return { phase: 'judging', ...stage, spotlight: who, nextCard };
  }
  if (last.type !== 'end') return { phase: 'result', ...stage };
  const { winner } = last.verdict;
  const text = printable(announceWinner(cast, last.verdict));
  return { phase: 'result', ...stage, spotlight: winner, verdict: { winner, text } };
}

export function describe(battle: RapScene): string {
  if (battle.phase === 'backstage') return 'Off air. The contestants are signing up backstage.';
  const standings = battle.performers.map(({ name, age, cards, final }) => {
    const raised = cards.filter((card) => card !== undefined);
    const scores = raised.length > 0 ? `, scores ${raised.join(', ')}` : '';
    return `${name}, age ${age}${scores}${final ? `, final ${final}` : ''}.`;
  });
  return `On air. ${standings.join(' ')} ${battle.caption}`;
}
