/** Sorts the top level of a class's folder or download into students, by the names that each system gives. */
import { bestBy, distinct, groupBy } from '../../engine/lists';

/** A file or a folder at the top of the class. */
interface Item {
  name: string;
  isFolder: boolean;
}

interface HandIn {
  student: string;
  /** Tells apart two students of one name. */
  id?: string;
  /** Later attempts are higher, and only the latest is taken. */
  attempt?: number;
  /** The name that the student gave a file. Empty for a receipt, which is no part of the work. */
  file?: string;
}

const CANVAS = /^(?<student>.+?)(?:_LATE)?_(?<id>\d{3,})_\d{4,}_(?<file>.+)$/i;
const MOODLE = /^(?<student>.+)_(?<id>\d+)_assignsubmission_(?:file|onlinetext)_?(?<file>.*)$/i;
const BLACKBOARD = /^(?<head>.+)_attempt_(?<time>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)$/i;
const BRIGHTSPACE =
  /^(?<id>\d+)-\d+ - (?<student>.+?) - (?<day>\w+\.? \d+, \d{4}) (?<hour>\d\d?)\D?(?<minute>\d\d) ?(?<half>[AP]M)(?: - (?<file>.+))?$/i;

export const isFromADownload = (name: string) =>
  [CANVAS, MOODLE, BLACKBOARD, BRIGHTSPACE].some((form) => form.test(name));

/** Editors add `.txt`, and browsers add ` (1)` to a later copy. */
export function tidyName(name: string): { name: string; copy: number } {
  const [, stem = name, copy = '0', ending = ''] =
    /^(.+?)(?: ?\((\d+)\))?(\.(?:py|pyw|ipynb|java|zip))(?:\.txt)?$/i.exec(name) ?? [];
  return { name: stem + ending.toLowerCase(), copy: Number(copy) };
}

/** Both the assignment's title and a user name can hold underscores, but the title is the part that everyone shares. */
function blackboardUser(head: string, heads: string[]): string {
  const parts = head.split('_');
  const isShared = (length: number) => heads.every((other) => other.startsWith(`${parts.slice(0, length).join('_')}_`));
  const firstOwn = parts.findIndex((_, index) => !isShared(index + 1));
  return parts.slice(Math.max(firstOwn, Math.min(1, parts.length - 1))).join('_');
}

function readName({ name, isFolder }: Item, heads: string[]): HandIn {
  const brightspace = BRIGHTSPACE.exec(name)?.groups;
  if (brightspace) {
    const { student = '', id, day, hour, minute, half, file } = brightspace;
    return { student, id, file, attempt: Date.parse(`${day} ${hour}:${minute} ${half}`) || 0 };
  }
  const { head, time = '', file = '' } = BLACKBOARD.exec(name)?.groups ?? {};
  if (head) return { student: blackboardUser(head, heads), file, attempt: Number(time.replaceAll('-', '')) };

  const moodle = MOODLE.exec(name)?.groups;
  if (moodle) return { student: moodle.student ?? '', id: moodle.id, file: moodle.file };
  const canvas = CANVAS.exec(name)?.groups;
  // A resubmission is a later copy.
  if (canvas)
    return {
      student: canvas.student ?? '',
      id: canvas.id,
      file: canvas.file?.replace(/-(\d{1,2})(?=(\.\w+)+$)/, ' ($1)'),
    };
  return { student: isFolder ? name : tidyName(name).name.replace(/(?<=.)\.\w+$/, ''), file: name };
}

/** For each student, the items that are theirs, with each file under the name that they gave it. */
export function sortHandIns<Found extends Item>(
  items: Found[],
): { student: string; items: (Found & { file: string })[] }[] {
  const heads = distinct(items.flatMap(({ name }) => BLACKBOARD.exec(name)?.groups?.head ?? []));
  const isBrightspace = items.some(({ name }) => BRIGHTSPACE.test(name));
  const handIns = items
    .filter(({ name }) => !(isBrightspace && name === 'index.html'))
    .map((item) => ({ item, ...readName(item, heads) }));
  const students = [...groupBy(handIns, ({ student, id = '' }) => `${student}\n${id}`).values()];
  const namesakes = groupBy(students, ([first]) => first?.student);

  return students.map((own) => {
    const { student = '', id, attempt } = bestBy(own, (handIn) => handIn.attempt ?? 0) ?? {};
    const latest = own.filter((handIn) => handIn.attempt === attempt && (handIn.item.isFolder || handIn.file));
    const isUnique = namesakes.get(student)?.length === 1 || id === undefined;
    return {
      student: isUnique ? student : `${student} (${id})`,
      items: latest.map(({ item, file = '' }) => ({ ...item, file })),
    };
  });
}
