import type { FairQueue } from '../base/fair-queue.ts';
import type { DiscordDeps } from './deps.ts';
import type { DiscordClock } from './discord-clock.ts';
import type { Relay } from './gateway/relay/relay.ts';
import type { Payloads } from './rest/payload.ts';
import type { Presenter } from './sync/presenter.ts';

/** The host's own pages. */
export interface Links {
  privacy?: string;
  terms?: string;
}

/** Everything that a command or a control can reach. */
export interface Bot extends DiscordDeps {
  clock: DiscordClock;
  links: Links;
  presenter: Presenter;
  payloads: Payloads;
  relay: Relay;
  /** Imports, exports, photos and the gallery's pictures. A game's own pictures never wait here. */
  costlyRequests: FairQueue;
  /** Whether the server is on one of this process's shards. Null stands for the DMs. */
  owns(guildId: string | null): boolean;
  /** The origins that attachments may be downloaded from. */
  attachmentOrigins: readonly string[];
}
