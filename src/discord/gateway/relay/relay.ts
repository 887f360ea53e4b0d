// Discord sends every DM to shard 0, while a table lives in the process that runs its server's shard.
// The relay passes such an event on whole, so that the table's process handles it like one of its own.
import {
  type APIInteraction,
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayMessageUpdateDispatchData,
  type Interaction,
} from 'discord.js';
import { Queues } from '../../../base/queues.ts';
import type { Shards } from '../shards.ts';
import { rebuildInteraction } from './rebuild.ts';

/** Processes of different versions share the bus during an upgrade, so the kind keeps its released name. */
export const HEARTBEAT = { kind: 'pulse' } as const;

export type BusMessage =
  | { kind: 'interaction'; interaction: APIInteraction }
  | { kind: 'message'; message: GatewayMessageUpdateDispatchData; isEdit: boolean }
  | typeof HEARTBEAT;

/** How the bot's processes reach each other. A message goes to whichever runs a shard, or to all. */
export interface ProcessBus {
  /** False if the player has no table, or has one on those shards. */
  sendToSeat(playerId: string, message: BusMessage, ours: Shards): Promise<boolean>;
  send(to: number | 'all', message: BusMessage): Promise<void>;
  subscribe(listener: (message: BusMessage) => void): void;
}

/** `ours`: no other process has a table with that player. */
export type RelayResult = 'passed' | 'ours' | 'storeAway';

export interface EventHandlers {
  interaction(interaction: Interaction): void;
  message(message: GatewayMessageUpdateDispatchData, isEdit: boolean): void;
}

export class Relay {
  /** A king's presses must keep their order. */
  private readonly queues = new Queues();
  /** Each interaction as the gateway sent it. One that came over the bus has no entry, and so travels no further. */
  private readonly sources = new WeakMap<object, APIInteraction>();

  /** A process that runs every shard has no bus, and passes nothing on. */
  constructor(
    private readonly shards: Shards,
    readonly bus: ProcessBus | undefined,
  ) {}

  /** Before anything else listens for interactions. */
  attach(client: Client, handlers: EventHandlers): void {
    if (!this.bus) return;
    const unparsed = new Map<string, APIInteraction>();
    client.ws.on(GatewayDispatchEvents.InteractionCreate, (source) => unparsed.set(source.id, source));
    client.on(Events.InteractionCreate, (interaction) => {
      const source = unparsed.get(interaction.id);
      if (source) this.sources.set(interaction, source);
      unparsed.delete(interaction.id);
    });
    this.bus.subscribe((received) => {
      if (received.kind === 'interaction') handlers.interaction(rebuildInteraction(client, received.interaction));
      else if (received.kind === 'message') handlers.message(received.message, received.isEdit);
    });
  }

  /** The interaction must be unanswered, since the other process gives the first response. */
  async passInteraction(interaction: Pick<Interaction, 'user'>): Promise<RelayResult> {
    const source = this.sources.get(interaction);
    return source ? this.pass(interaction.user.id, { kind: 'interaction', interaction: source }) : 'ours';
  }

  /** Only the process with shard 0 gets DMs from the gateway. */
  async passDm(message: GatewayMessageUpdateDispatchData, isEdit: boolean): Promise<RelayResult> {
    return this.shards.ids.includes(0) ? this.pass(message.author.id, { kind: 'message', message, isEdit }) : 'ours';
  }

  private async pass(playerId: string, message: BusMessage): Promise<RelayResult> {
    const { bus, shards } = this;
    if (!bus) return 'ours';
    const sent = this.queues.run(playerId, () => bus.sendToSeat(playerId, message, shards));
    return sent.then(
      (wasSent) => (wasSent ? 'passed' : 'ours'),
      () => 'storeAway',
    );
  }
}
