import type { Services } from '../../service/services.ts';
import type { Permission } from '../../views/refusal.ts';
import type { Courier } from '../pacing/courier.ts';
import type { Pacer } from '../pacing/pacer.ts';

/** What every table's messages are made with. */
export interface Studio extends Services {
  pacer: Pacer;
  courier: Courier;
  canReadChat: boolean;
  /** The permissions that the bot lacks there, as far as the gateway has told. */
  lacks(channelId: string): Permission[];
  isOwn(authorId: string): boolean;
}
