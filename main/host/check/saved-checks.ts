/**
 * Checks as they are stored. The checker and the teacher never write the same file, so a check that is running in one
 * copy of the app can't undo an edit that is made in another.
 */
import * as v from 'valibot';
import type { StudentReport } from '../../check/report';
import { MAX_BYTES } from '../../engine/saved-game';
import type { Storage } from '../storage/storage';

const FOLDER = 'checks';
const VERSION = 1;

export const Verdict = v.picklist(['followed', 'broken', 'unsure']);
const Verdicts = v.record(v.string(), Verdict);
const Points = v.pipe(v.number(), v.minValue(0));

export const StoredRubric = v.array(v.object({ name: v.string(), points: Points, isOwn: v.optional(v.boolean()) }));

const Heading = v.object({
  version: v.literal(VERSION),
  id: v.pipe(v.string(), v.regex(/^\w+$/)),
  date: v.string(),
  game: v.string(),
  rules: v.record(v.string(), v.union([v.string(), v.number()])),
  skipped: v.optional(v.array(v.string()), []),
  title: v.string(),
  paths: v.array(v.string()),
  isClass: v.boolean(),
  /** Everyone who has ever been in it, since a student's files go by their place here. */
  roster: v.array(v.string()),
  absent: v.array(v.string()),
});

const Report = v.looseObject({
  student: v.string(),
  games: v.number(),
  verdict: Verdict,
  notes: v.array(v.string()),
  rules: v.array(v.looseObject({ rule: v.string(), verdict: Verdict, why: v.string() })),
  sources: v.array(v.object({ name: v.string(), text: v.string() })),
});

const Result = v.object({
  report: v.custom<StudentReport>((report) => v.is(Report, report)),
  /** The verdicts from the check before this one. */
  earlier: v.optional(Verdicts),
});

const Edits = v.object({
  overruled: v.optional(Verdicts),
  points: v.optional(v.record(v.string(), Points)),
  total: v.optional(Points),
  comment: v.optional(v.string()),
  startFrom: v.optional(v.string()),
});

const ClassEdits = v.object({
  /** With none, the rules have even shares. */
  rubric: v.optional(StoredRubric),
  slipComments: v.optional(v.record(v.string(), v.string())),
});

export type CheckHeading = Omit<v.InferOutput<typeof Heading>, 'version'>;
/** The checker's work on one student. */
export type Result = v.InferOutput<typeof Result>;
/** The teacher's work on one student. */
export type Edits = v.InferOutput<typeof Edits>;
/** The teacher's work on the class as a whole. */
export type ClassEdits = v.InferOutput<typeof ClassEdits>;

export interface CheckContents {
  results: Map<string, Result>;
  edits: Map<string, Edits>;
  classEdits?: ClassEdits;
}

/** A stored file has a limit, and the verdicts matter more than a huge drawing or source. */
function fitted({ report, earlier }: Result): string {
  const smaller = [report, { ...report, drawings: undefined }, { ...report, drawings: undefined, sources: [] }];
  const texts = smaller.map((one) => JSON.stringify({ report: one, earlier }));
  return texts.find((text) => new TextEncoder().encode(text).length <= MAX_BYTES) ?? texts.at(-1) ?? '';
}

function parse<Shape>(schema: v.GenericSchema<unknown, Shape>, text?: string): Shape | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return result.success ? result.output : undefined;
}

const keyOf = (...parts: (string | number)[]) => `${FOLDER}/${parts.join('-')}.json`;

export class SavedChecks {
  constructor(private readonly storage: Storage) {}

  /** Newest first. One that can't be read, perhaps from a later release, is left as it is. */
  async list(): Promise<CheckHeading[]> {
    const names = (await this.storage.notes.list(FOLDER)).filter((name) => /^\w+\.json$/.test(name));
    const texts = await Promise.all(names.map((name) => this.storage.notes.read(`${FOLDER}/${name}`)));
    return texts.flatMap((text) => parse(Heading, text) ?? []).sort((one, other) => other.date.localeCompare(one.date));
  }

  /** The stored heading, if another copy of the app has checked the class since. */
  async laterHeading({ id, date }: CheckHeading): Promise<CheckHeading | undefined> {
    const stored = parse(Heading, await this.storage.notes.read(keyOf(id)));
    return stored && stored.date > date ? stored : undefined;
  }

  /** With `onlyIfChanged`, it gives only what another copy of the app has written since. */
  async load({ id, roster }: CheckHeading, onlyIfChanged = false): Promise<CheckContents> {
    const stored = new Set((await this.storage.notes.list(FOLDER)).map((name) => `${FOLDER}/${name}`));
    const load = async (...keys: string[]) => {
      const key = keys.find((one) => stored.has(one));
      return key && this.storage.notes.load(key, onlyIfChanged);
    };
    const classEdits = parse(ClassEdits, await load(keyOf(id, 'teacher')));
    const contents: CheckContents = { results: new Map(), edits: new Map(), classEdits };
    for (const [place, name] of roster.entries()) {
      // The first release kept both in one file. It is read until each has a file of its own, and is never written.
      const both = onlyIfChanged ? [] : [keyOf(id, place)];
      const result = parse(Result, await load(keyOf(id, place, 'report'), ...both));
      const edits = parse(Edits, await load(keyOf(id, place, 'teacher'), ...both));
      if (result) contents.results.set(name, result);
      if (edits) contents.edits.set(name, edits);
    }
    return contents;
  }

  saveHeading(heading: CheckHeading): Promise<void> {
    return this.storage.notes.write(keyOf(heading.id), () => JSON.stringify({ version: VERSION, ...heading }));
  }

  saveResult({ id, roster }: CheckHeading, name: string, result: Result): Promise<void> {
    return this.storage.notes.write(keyOf(id, roster.indexOf(name), 'report'), () => fitted(result));
  }

  saveEdits({ id, roster }: CheckHeading, name: string, edits: Edits): Promise<void> {
    return this.storage.notes.write(keyOf(id, roster.indexOf(name), 'teacher'), () => JSON.stringify(edits));
  }

  saveClassEdits({ id }: CheckHeading, edits: ClassEdits): Promise<void> {
    return this.storage.notes.write(keyOf(id, 'teacher'), () => JSON.stringify(edits));
  }

  delete(id: string): Promise<void> {
    return this.storage.notes.delete(FOLDER, id);
  }

  deleteAll(): Promise<void> {
    return this.delete('');
  }
}
