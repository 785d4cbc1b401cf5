/** Does the app's writing, in order, and holds on to whatever fails until the disk is back. */
export class Keeper<Subject> {
  /** True from a failed write until everything is stored again. */
  isBroken = false;
  /** The latest write for each subject, such as one game. */
  private readonly pending = new Map<Subject, () => Promise<void>>();
  private writing = Promise.resolve();
  private isQueued = false;

  constructor(private readonly listener: { onBreak(error: unknown): void; onMend(): void }) {}

  /** Done once it is stored, or at once while the disk is failing, since a failure can take seconds. */
  async keep(subject: Subject, write: () => Promise<void>): Promise<void> {
    this.pending.delete(subject);
    this.pending.set(subject, write);
    if (!this.isQueued) this.writing = this.writing.then(() => this.writePending());
    this.isQueued = true;
    if (!this.isBroken) await this.writing;
  }

  /** Gives up on subjects that the player has deleted. */
  async drop(isDeleted: (subject: Subject) => boolean): Promise<void> {
    for (const subject of this.pending.keys()) if (isDeleted(subject)) this.pending.delete(subject);
    await this.writing;
  }

  /** One subject that can't be written doesn't hold up the others. */
  private async writePending(): Promise<void> {
    this.isQueued = false;
    const errors: unknown[] = [];
    for (const [subject, write] of this.pending) {
      try {
        await write();
        if (this.pending.get(subject) === write) this.pending.delete(subject);
      } catch (error) {
        errors.push(error);
      }
    }
    const wasBroken = this.isBroken;
    this.isBroken = errors.length > 0;
    if (this.isBroken && !wasBroken) this.listener.onBreak(errors[0]);
    if (wasBroken && !this.isBroken) this.listener.onMend();
  }
}
