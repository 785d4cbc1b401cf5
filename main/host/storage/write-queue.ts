const MILLISECONDS_BETWEEN_TRIES = 3000;

/** Does the app's writing, in order, and holds on to whatever fails until the disk is back. */
export class WriteQueue {
  /** True from a failed write until everything is stored again. */
  isBroken = false;
  /** The latest write for each subject, such as one game. */
  private readonly pending = new Map<unknown, () => Promise<void>>();
  private writing = Promise.resolve();
  private isQueued = false;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(private readonly listener: { onBreak(error: unknown): void; onMend(): void }) {}

  /** Done once it is stored, or at once while the disk is failing, since a failure can take seconds. */
  async write(subject: unknown, write: () => Promise<void>): Promise<void> {
    this.pending.delete(subject);
    this.pending.set(subject, write);
    const written = this.flush();
    if (!this.isBroken) await written;
  }

  /** Gives up on a subject that the player has deleted, and waits out any write that is under way. */
  async drop(isDeleted: (subject: unknown) => boolean): Promise<void> {
    for (const subject of this.pending.keys()) if (isDeleted(subject)) this.pending.delete(subject);
    await this.writing;
  }

  flush(): Promise<void> {
    if (!this.isQueued) this.writing = this.writing.then(() => this.writePending());
    this.isQueued = true;
    return this.writing;
  }

  /** One subject that can't be written doesn't hold up the others. */
  private async writePending(): Promise<void> {
    this.isQueued = false;
    clearTimeout(this.retry);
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
    if (this.isBroken) this.retry = setTimeout(() => void this.flush(), MILLISECONDS_BETWEEN_TRIES);
    if (this.isBroken && !wasBroken) this.listener.onBreak(errors[0]);
    if (wasBroken && !this.isBroken) this.listener.onMend();
  }
}
