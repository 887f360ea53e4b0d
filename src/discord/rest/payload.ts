import { type APIAllowedMentions, MessageFlags, type RawFile } from 'discord.js';
import { QueueFullError } from '../../base/fair-queue.ts';
import type { Log } from '../../base/log.ts';
import type { Requester } from '../../base/workers.ts';
import type { LoadPhoto, Picture, Row, View } from '../../views/view.ts';

/** Names show, and nobody is pinged. An edit has to repeat it. The one exception is a king whose DMs are closed. */
export const NO_PINGS: APIAllowedMentions = { parse: [] };

export interface Payload {
  body: {
    content: string;
    components: Row[];
    allowed_mentions: APIAllowedMentions;
    flags: number;
    attachments?: { id: number; filename: string; description?: string }[];
  };
  files: RawFile[];
}

export function inPrivate({ body, files }: Payload): Payload {
  return { body: { ...body, flags: body.flags | MessageFlags.Ephemeral }, files };
}

/** Turns views into requests, and so is the only caller of the renderer. */
export class Payloads {
  constructor(
    private readonly loadPhoto: LoadPhoto,
    private readonly log: Log,
  ) {}

  /** With `keepPicture`, an edit leaves the message's file alone. Otherwise the view's picture replaces it. */
  async of(view: View, requester: Requester, keepPicture = false): Promise<Payload> {
    const body = {
      content: view.content,
      components: view.rows ?? [],
      allowed_mentions: NO_PINGS,
      flags: MessageFlags.SuppressEmbeds,
    };
    if (keepPicture) return { body, files: [] };
    const data = view.picture && (await this.render(view.picture, requester));
    if (!view.picture || !data) return { body: { ...body, attachments: [] }, files: [] };
    const { file: name, alt } = view.picture;
    return {
      body: { attachments: [{ id: 0, filename: name, description: alt }], ...body },
      files: [{ name, data, contentType: name.endsWith('.gif') ? 'image/gif' : 'image/png' }],
    };
  }

  // A message without its picture is better than a game that stands still.
  private render(picture: Picture, requester: Requester): Promise<Buffer | undefined> {
    return picture.render({ loadPhoto: this.loadPhoto, ...requester }).catch((error: unknown) => {
      if (error instanceof QueueFullError && !requester.isLive) throw error;
      this.log.error({ err: error }, `Could not render ${picture.file}`);
      return undefined;
    });
  }
}
