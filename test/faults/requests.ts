// The kinds of request that a game makes, as a fault can be aimed at them.
import type { Exchange, StandIn } from '../../src/playground/stand-in/stand-in.ts';
import type { TableDriver } from '../support/table.ts';

const text = ({ body }: Exchange) => JSON.stringify(body ?? '');
const isResponse = (request: Exchange, type: number) =>
  request.path.endsWith('/callback') && (request.body as any).type === type;
const isPost = ({ method, path }: Exchange) => method === 'POST' && /\/messages$|^\/webhooks/.test(path);
const isEdit = ({ method }: Exchange) => method === 'PATCH';

export const REQUESTS: Record<string, (request: Exchange) => boolean> = {
  'the reply with the lobby': (request) => isResponse(request, 4) && text(request).includes(':start'),
  'a private reply': (request) => isResponse(request, 4) && text(request).includes('Drawn.'),
  'a press’s acknowledgement': (request) => isResponse(request, 6),
  'a form': (request) => isResponse(request, 9),
  'an edit of a private reply': (request) => isEdit(request) && text(request).includes('The game is paused'),
  'an edit of the lobby': (request) => isEdit(request) && text(request).includes(':start'),
  'opening a DM': ({ path }) => path === '/users/@me/channels',
  'the sheet': (request) => isPost(request) && text(request).includes('sheet.png'),
  'an edit of the sheet': (request) => isEdit(request) && text(request).includes('sheet.png'),
  'putting the sheet away': (request) => isEdit(request) && text(request).includes('Back to the table'),
  'the board': (request) => isPost(request) && text(request).includes(':table'),
  'an edit of the board': (request) => isEdit(request) && text(request).includes('Strokes: 1-2'),
  'deleting a board': ({ method }) => method === 'DELETE',
  'a hint': (request) => isPost(request) && text(request).includes('⚠️'),
  'the tick': ({ method }) => method === 'PUT',
  'the reveal': (request) => isPost(request) && text(request).includes('reveal.png'),
  'the closing message': (request) => isPost(request) && text(request).includes('again:'),
  'the search for a lost post': ({ method }) => method === 'GET',
};

export function belongsTo(standIn: StandIn, { channel, players }: TableDriver, request: Exchange) {
  const token = /^\/(?:webhooks|interactions)\/\d+\/([^/]+)/.exec(request.path)?.[1];
  const channelId = token ? standIn.world.interactions.get(token)?.trigger.channel.id : request.path.split('/')[2];
  const recipientId = (request.body as any)?.recipient_id;
  return channelId === channel.id || players.some(({ id, dm }) => dm.id === channelId || id === recipientId);
}
