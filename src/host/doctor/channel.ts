// `doctor --channel`: does in one channel what a game does, says how Discord took each step, and cleans up.

import { randomBytes } from 'node:crypto';
import {
  type APIMessage,
  RESTJSONErrorCodes as Code,
  type InternalRequest,
  parseResponse,
  type REST,
  RequestMethod,
  Routes,
} from 'discord.js';
import { HOST } from '../../base/workers.ts';
import { failureOf, refusalCode } from '../../discord/rest/failure.ts';
import { type Payload, Payloads } from '../../discord/rest/payload.ts';
import type { Scene } from '../../render/scene.ts';
import { scenePicture } from '../../views/view.ts';
import { createLog } from '../log.ts';
import { type Finding, failed, passed } from './finding.ts';
import { whyUnanswered } from './unanswered.ts';

const CONTENT = '👑 The host is testing Eight Crowns. This message goes away in a moment.';
const CROWNS = [
  { x: 3, y: 8 },
  { x: 7, y: 2 },
  { x: 11, y: 8 },
];
const RATE_LIMIT_HEADERS = ['limit', 'remaining', 'reset-after', 'bucket', 'scope'];
const UPLOADS_LIMITED = 400001;

const REMEDIES: Record<number, string> = {
  [Code.UnknownChannel]: 'Turn on Developer Mode in Discord, right-click the channel and choose Copy Channel ID.',
  [Code.MissingAccess]:
    'The bot must be in that server and see the channel. In a private thread, mention it to add it.',
  [Code.ThreadLocked]: 'Unlock the thread.',
  [UPLOADS_LIMITED]: 'Discord has limited uploads in that server, so no board can be shown there.',
};

interface Step {
  topic: string;
  request: InternalRequest;
  /** The permissions that it takes. */
  needs: string;
}

export async function checkChannel(rest: REST, channelId: string): Promise<Finding[]> {
  // Both are drawn first, so that the times are Discord's alone.
  const [first, second] = [await board([]), await board([{ shape: 'line', from: 1, to: 2 }])];
  const findings: Finding[] = [];
  const run = async (step: Step): Promise<APIMessage | undefined> => {
    const { finding, reply } = await attempt(rest, step);
    findings.push(finding);
    return reply;
  };

  // With a nonce, a retry can't leave a second message behind.
  const body = { ...first.body, nonce: randomBytes(8).toString('hex'), enforce_nonce: true };
  const posted = await run({
    topic: 'post',
    request: { method: RequestMethod.Post, fullRoute: Routes.channelMessages(channelId), body, files: first.files },
    needs: 'Send Messages (or Send Messages in Threads) and Attach Files',
  });
  if (!posted) return findings;

  const fullRoute = Routes.channelMessage(channelId, posted.id);
  const edited = await run({
    topic: 'edit',
    request: { method: RequestMethod.Patch, fullRoute, ...second },
    needs: 'Attach Files',
  });
  if (edited) findings.push(checkPicture(posted, edited));
  await run({
    topic: 'react',
    request: { method: RequestMethod.Put, fullRoute: Routes.channelMessageOwnReaction(channelId, posted.id, '👑') },
    needs: 'Add Reactions and Read Message History',
  });
  const { finding } = await attempt(rest, {
    topic: 'delete',
    request: { method: RequestMethod.Delete, fullRoute },
    needs: 'View Channel',
  });
  const leftBehind = `${finding.text} If the test message is still there, delete it by hand.`;
  return [...findings, finding.isFine ? finding : failed(finding.topic, leftBehind)];
}

function board(strokes: Scene['strokes']): Promise<Payload> {
  const picture = scenePicture('board.png', 'A test board', { paper: 'board', points: CROWNS, strokes });
  const payloads = new Payloads(async () => undefined, createLog({ logLevel: 'error' }));
  return payloads.of({ content: CONTENT, picture }, HOST);
}

function checkPicture(posted: APIMessage, { attachments }: APIMessage): Finding {
  return attachments.length === 1 && attachments[0]?.id !== posted.attachments[0]?.id
    ? passed('picture', 'The edit replaced it.')
    : failed('picture', 'The edit did not leave just the new one. If DISCORD_API_URL is a proxy, try without it.');
}

async function attempt(rest: REST, { topic, request, needs }: Step): Promise<{ finding: Finding; reply?: APIMessage }> {
  let limits = 'no reply';
  const onResponse = (_request: unknown, { headers }: { headers: Pick<Headers, 'get'> }): void => {
    limits = describeLimits(headers);
  };
  const began = performance.now();
  const measures = (): string => `${Math.round(performance.now() - began)} ms, ${limits}.`;
  rest.on('response', onResponse);
  try {
    const reply = (await parseResponse(await rest.queueRequest(request))) as APIMessage;
    return { finding: passed(topic, measures()), reply };
  } catch (error) {
    return { finding: failed(topic, `${measures()} ${explain(error as Error, needs)}`) };
  } finally {
    rest.off('response', onResponse);
  }
}

function describeLimits(headers: Pick<Headers, 'get'>): string {
  const given = RATE_LIMIT_HEADERS.flatMap((name) => {
    const value = headers.get(`x-ratelimit-${name}`);
    return value === null ? [] : [`${name}=${value}`];
  });
  return given.length > 0 ? `X-RateLimit ${given.join(' ')}` : 'no rate-limit headers';
}

function explain(error: Error, needs: string): string {
  const code = refusalCode(error);
  if (code === undefined) return whyUnanswered(error);
  const remedy =
    failureOf(error) === 'forbidden'
      ? `The bot needs ${needs} there, and must not be timed out.`
      : 'Try an ordinary text channel.';
  return `Discord refused it: ${error.message} (${code}). ${REMEDIES[code] ?? remedy}`;
}
