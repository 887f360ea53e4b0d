import type { Clock } from '../base/clock.ts';
import type { Log } from '../base/log.ts';
import type { Store } from '../store/store.ts';
import { Dealer } from './dealer.ts';
import { Servers } from './servers.ts';
import { Tables } from './tables.ts';

/** All that the commands can ask for. */
export interface Services {
  clock: Clock;
  log: Log;
  tables: Tables;
  dealer: Dealer;
  servers: Servers;
}

export function createServices(store: Store, clock: Clock, log: Log): Services {
  const dealer = new Dealer(store);
  return {
    clock,
    log,
    dealer,
    tables: new Tables({ store: store.games, dealer, clock, log }),
    servers: new Servers(store.servers),
  };
}
