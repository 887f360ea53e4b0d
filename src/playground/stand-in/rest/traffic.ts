/** A request of the bot, with the stand-in's reply once there is one. */
export interface Exchange {
  /** On the stand-in's clock. */
  at: number;
  method: string;
  /** Decoded, and without `/api/v10`. */
  path: string;
  query: Record<string, string>;
  /** The JSON, or a multipart request's `payload_json`. */
  body: unknown;
  files: { field: string; name: string; size: number }[];
  /** Missing while the request hangs, and when the bot never got a reply. */
  status?: number;
  reply?: unknown;
  /** Whether an injected fault struck it. */
  injected?: boolean;
}
