import { Queues } from '../../base/queues.ts';
import type { Store } from '../../store/store.ts';
import { WorkshopStore } from '../../store/workshop/workshop-store.ts';
import type { Basics } from '../basics.ts';
import { Drafts } from './drafts.ts';
import { Library } from './library.ts';
import type { WorkshopParts } from './parts.ts';
import { Reviews } from './reviews.ts';
import { Sharing } from './sharing.ts';

/** Where players make, keep and share their own motifs. */
export class Workshop {
  readonly library: Library;
  readonly drafts: Drafts;
  readonly sharing: Sharing;
  readonly reviews: Reviews;

  constructor(store: Store, { servers, policies, moderationLog }: Basics) {
    const parts: WorkshopParts = {
      store: new WorkshopStore(store.database),
      servers,
      policies,
      moderationLog,
      queues: new Queues(),
    };
    this.reviews = new Reviews(parts);
    this.library = new Library(parts);
    this.drafts = new Drafts(parts, this.library);
    this.sharing = new Sharing(parts, this.library);
  }
}
