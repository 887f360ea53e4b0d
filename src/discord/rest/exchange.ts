// One request and its reply, through undici's lowest interface, which makes no streams.
import { type Dispatcher, getGlobalDispatcher } from 'undici';
import type { ReplyHead } from './application.ts';

export class Reply implements ReplyHead {
  readonly chunks: Buffer[] = [];

  /** `rawHeaders` are names and values by turns. */
  constructor(
    readonly status: number,
    private readonly rawHeaders: readonly Buffer[],
  ) {}

  /** By its name in lower case. */
  header(name: string): string | null {
    const index = this.rawHeaders.findIndex(
      (raw, at) => at % 2 === 0 && raw.length === name.length && raw.toString('latin1').toLowerCase() === name,
    );
    return index < 0 ? null : (this.rawHeaders[index + 1]?.toString('latin1') ?? null);
  }

  /** Undefined unless it is JSON. */
  parse(): unknown {
    const isJson = this.header('content-type')?.startsWith('application/json');
    return isJson ? JSON.parse(Buffer.concat(this.chunks).toString()) : undefined;
  }
}

export class Exchange implements Dispatcher.DispatchHandlers {
  private reply: Reply | undefined;
  private reason: Error | undefined;
  private cancel: ((reason: Error) => void) | undefined;
  private outcome: { resolve(reply: Reply): void; reject(reason: Error): void } | undefined;

  start(options: Dispatcher.DispatchOptions): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.outcome = { resolve, reject };
      getGlobalDispatcher().dispatch(options, this);
    });
  }

  abort(reason: Error): void {
    this.reason = reason;
    this.cancel?.(reason);
    this.onError(reason);
  }

  onConnect(cancel: (reason: Error) => void): void {
    if (this.reason) cancel(this.reason);
    else this.cancel = cancel;
  }

  onHeaders(status: number, rawHeaders: Buffer[] | string[] | null): boolean {
    this.reply = new Reply(status, rawHeaders as Buffer[]);
    return true;
  }

  onData(chunk: Buffer): boolean {
    this.reply?.chunks.push(chunk);
    return true;
  }

  onComplete(): void {
    if (this.reply) this.outcome?.resolve(this.reply);
    this.release();
  }

  onError(reason: Error): void {
    this.outcome?.reject(reason);
    this.release();
  }

  // A Set keeps what was deleted from it alive until the next full collection. That must not include the picture.
  private release(): void {
    this.reply = this.cancel = this.outcome = undefined;
  }
}
