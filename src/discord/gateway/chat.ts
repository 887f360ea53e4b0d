// Typed messages. They are read from the gateway's own events, which also covers DMs and edits of uncached messages.

import { type GatewayMessageUpdateDispatchData, MessageType } from 'discord.js';
import { languageOfSeat } from '../../game/own-language.ts';
import type { ActionResult } from '../../service/tables.ts';
import { mention } from '../../views/markup.ts';
import { refusalText, warning } from '../../views/refusal.ts';
import { sayIn } from '../../views/words.ts';
import type { Bot } from '../bot.ts';
import type { FloodGate } from './flood-gate.ts';

const TYPED = [MessageType.Default, MessageType.Reply];

export async function handleMessage(
  bot: Bot,
  gate: FloodGate,
  message: GatewayMessageUpdateDispatchData,
  isEdit: boolean,
): Promise<void> {
  const { tables, presenter } = bot;
  const { author, channel_id: channelId, content } = message;
  if (!author) return;
  const game = tables.inChannel(channelId) ?? (message.guild_id ? undefined : tables.seatOf(author.id));
  if (!game) {
    if (!message.guild_id && !author.bot && gate.admits(author.id)) await bot.relay.passDm(message, isEdit);
    return;
  }
  const isDm = channelId !== game.channelId;
  const isNewInChannel = !isDm && !isEdit;
  if (bot.isOwn(author.id)) return isNewInChannel ? presenter.onOwnMessage(game.id, message) : undefined;

  // The message may end the turn, and then there is no board to bring back into view, so it is judged first.
  const outcome = await submitTyped(bot, gate, game.id, message, isEdit);
  if (!isEdit) {
    const hasMedia = Boolean(message.attachments?.length || message.embeds?.length || message.sticker_items?.length);
    const isReply = message.type === MessageType.Reply;
    presenter.onChatMessage(game.id, channelId, { authorId: author.id, text: content ?? '', isReply, hasMedia });
  }
  if (!outcome || outcome.ok || outcome.problem.code === 'stale') return;
  const language = isDm ? languageOfSeat(game, author.id) : game.settings.language;
  const hint = refusalText(sayIn(language), outcome.problem);
  presenter.hint(game.id, channelId, message.id, warning(isDm ? hint : `${mention(author.id)} ${hint}`));
}

/** Undefined if the message is nothing that a player has just typed. */
function submitTyped(
  { tables }: Bot,
  gate: FloodGate,
  gameId: string,
  message: GatewayMessageUpdateDispatchData,
  isEdit: boolean,
): Promise<ActionResult> | undefined {
  const { author, channel_id: channelId, content } = message;
  // A link's preview and a pin also count as updates, but leave no time of edit.
  const stamp = isEdit ? message.edited_timestamp : message.timestamp;
  if (!stamp || !content || author.bot || message.webhook_id || !TYPED.includes(message.type)) return undefined;
  if (!gate.admits(author.id)) return undefined;
  const sender = {
    id: author.id,
    name: message.member?.nick ?? author.global_name ?? author.username,
    discord: { channelId, sentAt: Date.parse(stamp), hasManageMessages: false, message: { id: message.id, isEdit } },
  };
  return tables.submit(gameId, sender, { type: 'chat', text: content });
}
