/** Sorts the top level of a class's folder or download into students. */
import { distinct, groupBy } from '../../engine/lists';
import { count } from '../../engine/words';
import type { FoundWork, Work } from '../work';
import { blackboard, brightspace, drive, moodle, schoology } from './downloads/by-name';
import { anonymousCanvas, canvas } from './downloads/canvas';
import type { Form, HandIn } from './downloads/form';
import { gradescope } from './downloads/gradescope';
import { teams } from './downloads/teams';
import { isFolder, type Item } from './items';

/** Those that are hardest to mistake come first, and each sees only what the others have left. */
const FORMS: Form[] = [teams, gradescope, moodle, blackboard, brightspace, anonymousCanvas, canvas, schoology, drive];

async function readDownload(items: Item[]): Promise<{ handIns: HandIn[]; rest: Item[]; notes: string[] }> {
  const download = { handIns: [] as HandIn[], rest: items, notes: [] as string[] };
  for (const form of FORMS) {
    const { handIns, ownFiles = [], note } = await form(download.rest);
    const taken = new Set([...ownFiles, ...handIns.map(({ item }) => item)]);
    download.handIns.push(...handIns);
    download.rest = download.rest.filter((item) => !taken.has(item));
    if (note) download.notes.push(note);
  }
  return download;
}

export const isADownload = async (items: Item[]) => (await readDownload(items)).handIns.length > 0;

/** With no platform to say whose they are, `bunco.py` and `bunco (1).py` are two students'. */
function plainHandIn(item: Item): HandIn {
  const student = isFolder(item) ? item.name : item.name.replace(/(?<=.)(\.(py|pyw|ipynb|java)\.txt|\.\w+)$/i, '');
  return { item, student };
}

function workOf(student: string, own: HandIn[]): Work {
  const attempts = distinct(own.map(({ attempt = 0 }) => attempt));
  const latest = own.filter(({ attempt = 0 }) => attempt === Math.max(...attempts));
  const taken = latest.flatMap(({ item, file = item.name }) => (file ? { item, file } : []));
  const notes = latest.flatMap(({ note }) => note ?? []);
  if (attempts.length > 1) notes.push(`The latest of ${count(attempts.length, 'attempt')} was taken.`);

  const { platform, id } = own[0] ?? {};
  const isCanvas = platform === 'canvas' || platform === 'anonymous canvas';
  const attachments = isCanvas ? taken.map(({ item, file }) => ({ name: item.name, file })) : undefined;
  return {
    student,
    items: taken.map(({ item, file }) => (isFolder(item) ? item : { ...item, name: file })),
    origin: { platform, id, isLate: latest.some(({ isLate }) => isLate), attachments },
    notes,
  };
}

/** For each student, the items that are theirs, with each file under the name that they gave it. */
export async function sortHandIns(items: Item[]): Promise<FoundWork> {
  const { handIns, rest, notes } = await readDownload(items);
  // macOS stores an accent apart from its letter.
  const all = [...handIns, ...rest.map(plainHandIn)].map((one) => ({ ...one, student: one.student.normalize() }));
  const students = [...groupBy(all, ({ student, id = '' }) => `${student}\n${id}`).values()];
  const namesakes = groupBy(students, ([first]) => first?.student);
  const work = students.map((own) => {
    const { student = '', id } = own[0] ?? {};
    return workOf(namesakes.get(student)?.length === 1 || id === undefined ? student : `${student} (${id})`, own);
  });
  return { work, notes };
}
