// The time that a person has spent on the mutant before them.

/** Adds up the time for which it runs. */
export class Stopwatch {
  private before = 0;
  private since: number | undefined;

  /** The clock must not jump when the system's time is set. */
  constructor(private readonly now = () => performance.now()) {}

  get elapsed(): number {
    return Math.round(this.before + (this.since === undefined ? 0 : this.now() - this.since));
  }

  /** Stops, at the time of earlier visits. */
  reset(to: number) {
    this.before = to;
    this.since = undefined;
  }

  run(running: boolean) {
    this.before = this.elapsed;
    this.since = running ? this.now() : undefined;
  }
}
