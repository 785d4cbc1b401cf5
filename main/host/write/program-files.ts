/** Keeps a program's tabs and their real files in step. Only `save` ever writes one. */
import type { Item } from '../../check/intake/items';
import { Refusal } from '../../engine/refusal';
import { quote } from '../../engine/words';
import type { Platform } from '../platform';
import type { Desk } from './desk';
import { isJava, isUnsaved, type ProgramFile } from './program';

const load = () => import('./opening');
const baseName = (name: string) => name.replace(/.*[/\\]/, '');

/** Java wants a public class in a file of the same name. */
function suggestedName(file: ProgramFile): string {
  const [, publicClass] = (isJava(file) && /^public\s+(?:final\s+)?class\s+([\p{L}\d_]+)/mu.exec(file.text)) || [];
  return publicClass ? `${publicClass}.java` : baseName(file.name);
}

export class ProgramFiles {
  /** One thing at a time, or our own save could pass for another editor's. */
  private queue: Promise<unknown> = Promise.resolve();
  private stopWatching?: () => void;

  constructor(private readonly platform: Platform) {}

  /** Those that can still be read. A browser lets go of them all at a reload. */
  async stillThere(paths: readonly string[]): Promise<Item[]> {
    const opening = paths.map((path) => this.platform.programs.open(path, false).catch(() => []));
    return (await Promise.all(opening)).flat();
  }

  /** Only one desk is watched at a time. */
  watch(desk: Desk, onChange: () => void): void {
    this.unwatch();
    const paths = desk.program.files.flatMap(({ path }) => path ?? []);
    this.stopWatching = this.platform.disk?.watch(paths, onChange);
  }

  unwatch(): void {
    this.stopWatching?.();
    this.stopWatching = undefined;
  }

  /** Takes up what another editor has saved. True if the program has changed. */
  takeUp(desk: Desk): Promise<boolean> {
    return this.inTurn(async () => {
      const { revision } = desk;
      for (const file of desk.program.files) await this.compare(desk, file);
      return desk.revision !== revision;
    });
  }

  /** Settles a file that changed on both sides. Keeping ours writes nothing until the next Save. */
  settle(desk: Desk, name: string, keepsOurs: boolean): void {
    const theirs = desk.conflicts.get(name);
    if (theirs === undefined) return;
    desk.update(name, keepsOurs ? { saved: theirs } : { saved: theirs, text: theirs });
    desk.conflicts.delete(name);
    if (!keepsOurs) desk.revise();
  }

  /** Saves the tab in front. */
  async save(desk: Desk, asksWhere: boolean): Promise<void> {
    const { disk } = this.platform;
    const { id, shown } = desk;
    const { name } = shown;
    if (!disk) {
      if (await this.platform.saveFile(suggestedName(shown), shown.text)) desk.update(name, { saved: shown.text });
      return;
    }
    const path = shown.path && !asksWhere ? shown.path : await disk.choosePlace(suggestedName(shown), shown.path);
    if (path === undefined) return;

    await this.inTurn(async () => {
      const newline = path === shown.path && !asksWhere ? await this.compare(desk, shown) : undefined;
      const text = desk.file(name)?.text;
      if (desk.id !== id || text === undefined) return;
      if (desk.conflicts.has(name) && !asksWhere)
        throw new Refusal(`${quote(name)} wasn't saved: choose which version to keep first.`);
      await disk.write(path, text.replaceAll('\n', newline ?? '\n'));
      desk.conflicts.delete(name);
      desk.update(name, { path, saved: text, name: path === shown.path ? name : this.nameFor(desk, shown, path) });
    });
  }

  /** A tab takes its new file's name, unless that is no plain name for its language, or another tab has it. */
  private nameFor(desk: Desk, file: ProgramFile, path: string): string {
    const name = file.name.replace(/[^/]*$/, () => baseName(path));
    const [, ending] = /^[\p{L}\d _-]+\.(py|java)$/u.exec(baseName(path)) ?? [];
    return ending && !desk.file(name) ? name : file.name;
  }

  /** Brings one tab up to date with its file, or notes that both have changed. Gives the file's line ending. */
  private async compare(desk: Desk, { name, path }: ProgramFile): Promise<string | undefined> {
    if (path === undefined) return undefined;
    const { id } = desk;
    const [{ readTab }, [item]] = await Promise.all([load(), this.stillThere([path])]);
    const onDisk = await readTab(item);
    const ours = desk.file(name);
    if (desk.id !== id || !ours) return undefined;

    const theirs = onDisk?.text;
    desk.conflicts.delete(name);
    // With its file gone, the tab holds the only copy, and so counts as unsaved.
    if (theirs === undefined || theirs === ours.text || theirs === ours.saved) desk.update(name, { saved: theirs });
    else {
      desk.conflicts.set(name, theirs);
      if (!isUnsaved(ours)) this.settle(desk, name, false);
    }
    return onDisk?.newline;
  }

  private inTurn<Result>(action: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(action);
    this.queue = result.catch(() => undefined);
    return result;
  }
}
