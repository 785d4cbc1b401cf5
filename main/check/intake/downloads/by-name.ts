/** The platforms whose names say all that there is to know. */
import { distinct } from '../../../engine/lists';
import { isFolder } from '../items';
import { isConvincing, matching, type Form, type HandIn } from './form';

/** A group has no id. */
const MOODLE = /^(?<student>.+?)(?:_(?<id>\d+))?_assignsubmission_(?:file|onlinetext)_?(?<file>.+)?$/i;
const BLACKBOARD = /^(?<head>.+)_attempt_(?<time>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)$/i;
const BRIGHTSPACE =
  /^(?<id>\d+)-\d+ - (?<student>.+?) - (?<day>\w+\.? \d+, \d{4}) (?<hour>\d\d?)\D?(?<minute>\d\d) ?(?<half>[AP]M)(?: - (?<file>.+))?$/i;
const SCHOOLOGY = /^(?<student>.+, .+) - (?<id>\S+)$/;

/** Two words or more, of which the first and the last don't start in lower case. */
const FULL_NAME = /[\p{Lu}\p{Lo}][\p{L}\p{M}'’.-]* (?:[\p{L}\p{M}'’.-]+ )*?[\p{Lu}\p{Lo}][\p{L}\p{M}'’-]*/u.source;
const DRIVE = new RegExp(`^(?<stem>.+) - (?<student>${FULL_NAME})(?<ending>(?: ?\\(\\d+\\))?(?:\\.\\w+)+)$`, 'u');
/** In `Ada - Bunco Game.py` the name comes first. */
const TITLE_WORD =
  /\b(football|overtime|bunco|dice|rap|game|lab|homework|hw|assignment|project|program|code|final|copy|version)\b/i;

export const moodle: Form = (items) => ({
  handIns: matching(items, MOODLE).map(({ item, parts: { student = '', id, file } }) => ({
    item,
    student,
    platform: 'moodle',
    id,
    file,
  })),
});

/** Both the assignment's title and a user name can hold underscores, but the title is the part that everyone shares. */
function blackboardUser(head: string, heads: string[]): string {
  const parts = head.split('_');
  const isShared = (length: number) => heads.every((other) => other.startsWith(`${parts.slice(0, length).join('_')}_`));
  const firstOwn = parts.findIndex((_, index) => !isShared(index + 1));
  return parts.slice(Math.max(firstOwn, Math.min(1, parts.length - 1))).join('_');
}

export const blackboard: Form = (items) => {
  const found = matching(items, BLACKBOARD);
  const heads = distinct(found.map(({ parts }) => parts.head ?? ''));
  return {
    handIns: found.map(({ item, parts: { head = '', time = '', file = '' } }) => ({
      item,
      student: blackboardUser(head, heads),
      file,
      attempt: Number(time.replaceAll('-', '')),
    })),
  };
};

export const brightspace: Form = (items) => {
  const handIns = matching(items, BRIGHTSPACE).map(
    ({ item, parts: { student = '', id, day, hour, minute, half, file } }): HandIn => ({
      item,
      student,
      id,
      file,
      attempt: Date.parse(`${day} ${hour}:${minute} ${half}`) || 0,
    }),
  );
  return { handIns, ownFiles: items.filter(({ name }) => handIns.length > 0 && name === 'index.html') };
};

export const schoology: Form = (items) => {
  const handIns = matching(items.filter(isFolder), SCHOOLOGY).map(({ item, parts: { student = '', id } }): HandIn => ({
    item,
    student,
    id,
  }));
  return { handIns: isConvincing(handIns, items) ? handIns : [] };
};

/** Google Forms and Classroom put the student's name after each file's own. */
export const drive: Form = (items) => {
  const files = items.filter((item) => !isFolder(item));
  const found = matching(files, DRIVE).filter(({ parts }) => !TITLE_WORD.test(parts.student ?? ''));
  const handIns = found.map(({ item, parts: { stem = '', student = '', ending = '' } }): HandIn => ({
    item,
    student,
    file: stem + ending,
  }));
  const isPerson = (text = '') => new RegExp(`^${FULL_NAME}$`, 'u').test(text) && !TITLE_WORD.test(text);
  const isNameFirst = found.every(({ parts }) => isPerson(parts.stem) && parts.student === handIns[0]?.student);
  return { handIns: isConvincing(handIns, items) && !isNameFirst ? handIns : [] };
};
