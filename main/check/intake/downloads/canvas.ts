/** Canvas: `lastfirst_LATE_12345_67890_game-1.py`, or `LATE_anon_Ab3xY_67890_game.py` under anonymous marking. */
import { bestBy, distinct, groupBy } from '../../../engine/lists';
import { laterCopyNote } from '../file-names';
import { isConvincing, matching, type Form, type HandIn } from './form';

/** A file has an attachment's number. A text or a link has none. */
const ENTRY = /(?:(?<attachment>[1-9]\d*)_(?<file>.+)|(?<page>(?:text|link)\.html))$/.source;
const NAMED = new RegExp(`^(?<student>.+?)(?<late>_LATE)?_(?<id>[1-9]\\d*)_${ENTRY}`, 'i');
const ANONYMOUS = new RegExp(`^(?<late>LATE_)?(?<student>anon_(?<id>[a-z\\d]+))_${ENTRY}`, 'i');
/** Canvas adds -1 to -7, and after that a UUID, to a name that the student has uploaded before. */
const COPY = /-(?:\d{1,2}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?=(?:\.\w+)+$)/i;

interface Upload extends HandIn {
  file: string;
  attachment: number;
}

/** Where every name starts alike, as in `hw_2026_1001_ada.py`, it is more likely a title and a date than one student. */
function isOneTitle(uploads: Upload[]): boolean {
  if (uploads.length < 2 || distinct(uploads.map(({ student }) => student)).length > 1) return false;
  return uploads.some(({ id = '', isLate }) => !isLate && /^(\d\d?|20\d\d)$/.test(id));
}

/** `copies` are one student's files that have the same name but for Canvas's mark. */
function underOwnName(name: string, copies: Upload[]): HandIn[] {
  // With no hw.py, hw-1.py and hw-2.py may well be two programs. In Java they would be one class twice.
  if (copies.length > 1 && !/\.java/i.test(name) && copies.every(({ file }) => file !== name)) return copies;
  const inOrder = [...copies].sort((one, other) => other.file.length - one.file.length);
  const latest = bestBy(inOrder, ({ attachment }) => attachment);
  const earlier = copies.filter((copy) => copy !== latest).map(({ file }) => file);
  return copies.map((copy) =>
    copy === latest
      ? { ...copy, file: name, note: earlier.length > 0 ? laterCopyNote(copy.file, earlier) : undefined }
      : { ...copy, file: '' },
  );
}

function canvasForm(pattern: RegExp, platform: HandIn['platform']): Form {
  return (items) => {
    const uploads = matching(items, pattern).map(
      ({ item, parts: { student = '', id, late, attachment = '0', file, page = '' } }): Upload => ({
        item,
        student,
        platform,
        id,
        isLate: late !== undefined,
        file: file ?? page,
        attachment: Number(attachment),
      }),
    );
    if (!isConvincing(uploads, items) || isOneTitle(uploads)) return { handIns: [] };
    const handIns = [...groupBy(uploads, ({ id }) => id).values()].flatMap((own) =>
      [...groupBy(own, ({ file }) => file.replace(COPY, ''))].flatMap(([name, copies]) => underOwnName(name, copies)),
    );
    return { handIns };
  };
}

export const canvas = canvasForm(NAMED, 'canvas');
export const anonymousCanvas = canvasForm(ANONYMOUS, 'anonymous canvas');
