/** How long code that could not be fetched is left alone. */
const RETRY_MS = 10_000;

/** A part of the picture whose code is fetched when it is first wanted. The picture does without it until then. */
export class OnDemand<Part> {
  loading = false;
  part: Part | null = null;
  private readonly load: () => Promise<Part>;
  private retryAtMs = -Infinity;

  constructor(load: () => Promise<Part>) {
    this.load = load;
  }

  want(nowMs: number): Part | null {
    if (!this.part && !this.loading && nowMs >= this.retryAtMs) this.fetch(nowMs);
    return this.part;
  }

  private async fetch(nowMs: number): Promise<void> {
    this.loading = true;
    try {
      this.part = await this.load();
    } catch (error) {
      console.warn('Part of the picture could not be loaded.', error);
      this.retryAtMs = nowMs + RETRY_MS;
    }
    this.loading = false;
  }
}
