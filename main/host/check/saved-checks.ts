/** Checks as they are stored: one file for the class, and one for each student, so that a crash loses no edit. */
import * as v from 'valibot';
import type { Marked } from '../../check/reports/marks';
import type { StudentReport } from '../../check/report';
import { MAX_BYTES } from '../../engine/saved-game';
import type { Storage } from '../storage/storage';

const FOLDER = 'checks';
const VERSION = 1;

export const Verdict = v.picklist(['followed', 'broken', 'unsure']);
const Verdicts = v.record(v.string(), Verdict);

const Heading = v.object({
  version: v.literal(VERSION),
  id: v.pipe(v.string(), v.regex(/^\w+$/)),
  date: v.string(),
  game: v.string(),
  rules: v.record(v.string(), v.union([v.string(), v.number()])),
  title: v.string(),
  paths: v.array(v.string()),
  isClass: v.boolean(),
  /** Everyone who has ever been in it, since a student's file goes by their place here. */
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

const Student = v.object({
  report: v.optional(v.custom<StudentReport>((report) => v.is(Report, report))),
  overruled: v.optional(Verdicts),
  comment: v.optional(v.string()),
  startFrom: v.optional(v.string()),
  /** The verdicts from the check before this one. */
  earlier: v.optional(Verdicts),
});

export type CheckHeading = Omit<v.InferOutput<typeof Heading>, 'version'>;
export type CheckedStudent = v.InferOutput<typeof Student>;

export const hasReport = (student?: CheckedStudent): student is CheckedStudent & Marked =>
  student?.report !== undefined;

/** A stored file has a limit, and the verdicts and the teacher's words matter more than a huge drawing or source. */
function fitted(student: CheckedStudent): string {
  const { report } = student;
  const smaller = report
    ? [
        { ...report, drawings: undefined },
        { ...report, drawings: undefined, sources: [] },
      ]
    : [];
  const texts = [report, ...smaller].map((one) => JSON.stringify({ ...student, report: one }));
  return texts.find((text) => new TextEncoder().encode(text).length <= MAX_BYTES) ?? texts.at(-1) ?? '';
}

function parse<Shape>(schema: v.GenericSchema<unknown, Shape>, text?: string): Shape | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return result.success ? result.output : undefined;
}

const headingKey = (id: string) => `${FOLDER}/${id}.json`;
const studentKey = ({ id, roster }: CheckHeading, name: string) => `${FOLDER}/${id}-${roster.indexOf(name)}.json`;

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
    const stored = parse(Heading, await this.storage.notes.read(headingKey(id)));
    return stored && stored.date > date ? stored : undefined;
  }

  async loadStudents(heading: CheckHeading, onlyIfChanged = false): Promise<Map<string, CheckedStudent>> {
    const students = new Map<string, CheckedStudent>();
    for (const name of heading.roster) {
      const student = parse(Student, await this.storage.notes.load(studentKey(heading, name), onlyIfChanged));
      if (student) students.set(name, student);
    }
    return students;
  }

  saveHeading(heading: CheckHeading): Promise<void> {
    return this.storage.notes.write(headingKey(heading.id), () => JSON.stringify({ version: VERSION, ...heading }));
  }

  saveStudent(heading: CheckHeading, name: string, student: CheckedStudent): Promise<void> {
    return this.storage.notes.write(studentKey(heading, name), () => fitted(student));
  }

  delete(id: string): Promise<void> {
    return this.storage.notes.delete(FOLDER, id);
  }
}
