/** One student's report as a page that needs nothing else, fit to print or hand back. */
import { printable } from '../../engine/words';
import { credited, finalVerdict, rowsOf, type Marked, type MarkedRow } from '../marking/marks';
import type { ExampleLine } from '../report';
import { picturesOf } from './drawing';
import { exampleText, isSetAside, markLine, pointsOf, verdictWords } from './feedback-text';
import { codePlaces, findingText } from './finding-words';
import { markup, Markup } from './markup';

const MARKS = { followed: '✓', broken: '✗', unsure: '?' };
const LONGEST_FILE_NAME = 60;

const STYLE = new Markup(`
body { max-width: 50rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.45 system-ui, sans-serif; color: #151b2e; background: #fff }
h1 { margin-bottom: 0; overflow-wrap: anywhere }
table { width: 100%; border-collapse: collapse }
th, td { padding: .35rem .6rem; border-top: 1px solid #ccc; text-align: left; vertical-align: top }
th { min-width: 7rem } .points { white-space: nowrap } .mark { font-size: 1.5rem; font-weight: 700 }
tr, figure { break-inside: avoid }
pre { margin: .4rem 0; padding: .5rem; background: #f6f4ee; white-space: pre-wrap; overflow-wrap: anywhere; font-size: .85rem }
mark { background: #ffe0dd; font-weight: 700 }
.followed { color: #0b6b35 } .broken { color: #b3202f } .unsure { color: #7d5200 }
.comment { padding: .5rem 1rem; border-left: .3rem solid #ffc933; white-space: pre-wrap }
figure { display: inline-block; width: 48%; margin: 1%; } svg { width: 100%; max-height: 18rem; border: 1px solid #ccc }
`);

function exampleLine(line: ExampleLine): Markup {
  const { typed, isWrong } = line;
  const shown = markup`${exampleText(line)}${typed !== undefined && markup`<u>${typed || '[Enter]'}</u>`}`;
  return isWrong ? markup`<mark>&gt; ${shown}</mark>\n` : markup`  ${shown}\n`;
}

function whatWasFound({ report }: Marked, row: MarkedRow): Markup {
  const { finding, comment } = row;
  if (!finding) return markup`Your teacher marks this.`;
  if (isSetAside(row)) return markup`Your teacher set this aside: <s>${finding.why}</s>`;
  const said = comment && markup`<p class="comment"><b>Your teacher's comment:</b> ${comment}</p>`;
  const example =
    finding.example &&
    markup`<p>The shortest game that shows it, with what was typed underlined:</p><pre>${finding.example.map(exampleLine)}</pre>`;
  const places = codePlaces(report, finding).map(({ words, code }) => markup`<p>${words}:</p><pre>${code}</pre>`);
  return markup`${findingText(report, finding)}${said}${example}${places}`;
}

function tableRow(marked: Marked, row: MarkedRow): Markup {
  const { name, verdict, finding } = row;
  const shown = finding && verdict && markup`<b class="${verdict}">${MARKS[verdict]}&nbsp;${verdictWords(row)}</b>`;
  const points = marked.rubric && markup`<td class="points">${pointsOf(row)}</td>`;
  return markup`<tr><th scope="row">${name}</th><td>${shown}</td>${points}<td>${whatWasFound(marked, row)}</td></tr>\n`;
}

export const stampIn = (page: string) => /<meta name="homeroom-check" content="([\w-]+)">/.exec(page)?.[1];

/** `assignment` names the game and its rules. `stamp` lets the command know the page again. */
export function feedbackPage(marked: Marked, assignment: string, stamp?: string): string {
  const { report, comment } = marked;
  const [verdict, name] = [finalVerdict(marked), printable(report.student)];
  const pictures = report.drawings ? picturesOf(report.drawings) : [];
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
${stamp && markup`<meta name="homeroom-check" content="${stamp}">`}
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>${name}: feedback</title><style>${STYLE}</style></head><body><main>
<h1><bdi>${name}</bdi></h1>
<p>${assignment}. Games played: ${report.games.toLocaleString('en')}. Verdict: <b class="${verdict}">${credited(verdict, report.verdict)}</b>.</p>
${marked.rubric && markup`<p class="mark">${markLine(marked)}</p>`}
${comment && markup`<p class="comment"><b>Your teacher's comment:</b> ${comment}</p>`}
<table><thead><tr><th>Rule</th><th>Verdict</th>${marked.rubric && markup`<th>Points</th>`}<th>What the checker found</th></tr></thead><tbody>
${rowsOf(marked).map((row) => tableRow(marked, row))}</tbody></table>
${report.notes.map((note) => markup`<p><b>Note:</b> ${note}</p>`)}
${pictures.map(({ caption, svg }) => markup`<figure>${new Markup(svg)}<figcaption>${caption}</figcaption></figure>`)}
</main></body></html>
`.text;
}

/** A different name for each student, which any system can hold and which leads nowhere else. */
export function feedbackNames(students: string[]): string[] {
  const taken = new Set<string>();
  return students.map((student) => {
    const plain = Array.from(student.replace(/[^\p{L}\p{M}\p{N} '()_-]+/gu, '_').trim())
      .slice(0, LONGEST_FILE_NAME)
      .join('');
    const stem = /^(con|prn|aux|nul|com\d|lpt\d|)$/i.test(plain) ? `${plain}_` : plain;
    let name = stem;
    for (let copy = 2; taken.has(name.normalize().toLowerCase()); copy++) name = `${stem} (${copy})`;
    taken.add(name.normalize().toLowerCase());
    return `${name}.html`;
  });
}
