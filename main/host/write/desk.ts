/** One assignment's program, with the tab that is in front and its last check. */
import type { CodeLine } from '../../check/report';
import type { SourceFile } from '../../check/running/records';
import type { Slot } from '../storage/work-in-progress';
import { followLine } from './follow-line';
import { isUnsaved, refuseIfTooBig, tabNameOf, type Program, type ProgramFile } from './program';
import type { Checked } from './results';

/** Shared by all desks, so that the editor can tell any two texts apart. */
let revisions = 0;

export class Desk {
  /** Changes when the text does, other than by typing. */
  revision = ++revisions;
  /** Changes when another program takes this one's place. */
  id = this.revision;
  checked?: Checked;
  /** The files that changed both here and on the disk, each with the disk's text. */
  readonly conflicts = new Map<string, string>();
  private shownName?: string;

  constructor(
    private readonly stored: Slot<Program>,
    private readonly empty: Program,
  ) {}

  get program(): Program {
    return this.stored.get() ?? this.empty;
  }

  get shown(): ProgramFile {
    const { files } = this.program;
    return files.find(({ name }) => name === this.shownName) ?? files[0];
  }

  get hasUnsavedWork(): boolean {
    return this.program.files.some(isUnsaved);
  }

  file(name: string): ProgramFile | undefined {
    return this.program.files.find((file) => file.name === name);
  }

  show(name: string): void {
    if (this.file(name)) this.shownName = name;
  }

  replace(program?: Program): void {
    this.stored.set(program);
    this.id = this.revision = ++revisions;
    this.checked = this.shownName = undefined;
    this.conflicts.clear();
  }

  update(name: string, changes: Partial<ProgramFile>): void {
    const { program } = this;
    const change = (file: ProgramFile) => (file.name === name ? { ...file, ...changes } : file);
    const [first, ...rest] = program.files;
    const files: Program['files'] = [change(first), ...rest.map(change)];
    refuseIfTooBig(files);
    this.stored.set({ ...program, files });
    if (name === this.shownName) this.shownName = changes.name ?? name;
  }

  /** Has the editor take the text from here again. */
  revise(): void {
    this.revision = ++revisions;
  }

  /** Where a line of an earlier version of the program is now. */
  find({ file, line }: CodeLine, earlier: readonly SourceFile[]): CodeLine | undefined {
    const name = tabNameOf(file);
    const [before, now] = [earlier.find((source) => tabNameOf(source.name) === name), this.file(name)];
    const moved = before && now && followLine(before.text, now.text, line);
    return moved === undefined ? undefined : { file: name, line: moved };
  }

  /** Whether these files, as they were run or checked, are still what is written here. */
  isStill(earlier: readonly SourceFile[]): boolean {
    return earlier.every(({ name, text }) => this.file(name)?.text === text);
  }
}
