// Where the bot's clock learns Discord's time from.
import { type Client, GatewayDispatchEvents as Dispatch, SnowflakeUtil } from 'discord.js';
import type { DiscordClock } from '../discord/discord-clock.ts';
import { type RestConfig, watching } from '../discord/rest/application.ts';

/** The same config, which also shows the clock each reply's date. */
export function learningFromReplies(config: RestConfig, clock: DiscordClock): RestConfig {
  return watching(config, () => {
    const learn = clock.timeRequest();
    return (reply) => learn(reply.header('date'));
  });
}

/** Before anything else listens, so that no move is handled at a time earlier than its own. */
export function learnFromEvents(client: Client, clock: DiscordClock): void {
  for (const event of [Dispatch.InteractionCreate, Dispatch.MessageCreate]) {
    client.ws.on(event, ({ id }) => clock.learnFromEvent(SnowflakeUtil.timestampFrom(id)));
  }
  client.ws.on(Dispatch.MessageUpdate, ({ edited_timestamp }) => clock.learnFromEvent(Date.parse(edited_timestamp)));
}
