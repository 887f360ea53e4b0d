import type { Queues } from '../../base/queues.ts';
import type { Result } from '../../base/result.ts';
import type { WorkshopRefusal } from '../../motifs/workshop-refusal.ts';
import type { WorkshopStore } from '../../store/workshop/workshop-store.ts';
import type { ModerationLog } from '../moderation/moderation-log.ts';
import type { Policies } from '../moderation/policies.ts';
import type { Servers } from '../servers.ts';

export interface WorkshopParts {
  store: WorkshopStore;
  servers: Servers;
  policies: Policies;
  moderationLog: ModerationLog;
  /** Keyed by server. Every change holds it, so that what was checked is still so when it is written. */
  queues: Queues;
}

export type WorkshopResult<Value> = Result<Value, WorkshopRefusal>;
