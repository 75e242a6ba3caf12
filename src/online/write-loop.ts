/** Runs one round of work at a time for as long as something stirs it, so that two writes never overlap. */
export class WriteLoop {
  /** Resolves when there is nothing more to do. */
  idle: Promise<void> = Promise.resolve();
  private state: 'waiting' | 'resting' | 'working' | 'stopped' = 'waiting';
  private stirred = false;

  constructor(
    private readonly round: () => Promise<void>,
    private readonly failed: (error: unknown) => void,
  ) {}

  get stopped(): boolean {
    return this.state === 'stopped';
  }

  start(): void {
    if (this.state === 'waiting') this.state = 'resting';
    this.wake();
  }

  stop(): void {
    this.state = 'stopped';
  }

  wake(): void {
    this.stirred = true;
    if (this.state !== 'resting') return;
    this.state = 'working';
    this.idle = this.work().catch(this.failed);
  }

  private async work(): Promise<void> {
    while (this.stirred && this.state === 'working') {
      this.stirred = false;
      await this.round();
    }
    if (this.state === 'working') this.state = 'resting';
  }
}
