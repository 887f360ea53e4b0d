import type { Payloads } from './payload.ts';
import type { Relay } from './relay/relay.ts';
import type { Presenter } from './showing/presenter.ts';
import type { Studio } from './showing/studio.ts';

/** Everything that a command or a control can reach. */
export interface Bot extends Studio {
  presenter: Presenter;
  payloads: Payloads;
  relay: Relay;
  /** Whether the server is on one of this process's shards. Null stands for the DMs. */
  owns(guildId: string | null): boolean;
  /** The origins that attachments may be downloaded from. */
  attachmentOrigins: readonly string[];
}
