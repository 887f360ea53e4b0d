// A stand-in with one server, for a bot that runs as a process of its own.
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { StandIn, type StandInOptions } from '../../src/playground/stand-in/stand-in.ts';
import type { StoreLocation } from '../../src/store/store.ts';
import { TestClock } from './clock.ts';
import { sqliteLocation } from './databases.ts';
import { serveOnLoopback } from './http.ts';
import { variablesFor } from './process.ts';
import { TableDriver } from './table.ts';

export async function processHarness(where?: StoreLocation, options: StandInOptions = {}) {
  const location = where ?? (await sqliteLocation());
  const standIn = await StandIn.start({ rateLimitScale: 0.05, acknowledgeMs: 20_000, ...options });
  onTestFinished(() => standIn.stop());
  const guild = standIn.addGuild({ name: 'Castle' });
  const players = ['Fox', 'Owl'].map((name) => guild.addMember(name));
  const table = new TableDriver({ standIn, clock: new TestClock() }, guild.addChannel('games'), players);
  return { standIn, guild, table, location, variables: { ...variablesFor(standIn, location), LOG_LEVEL: 'debug' } };
}

/** Returns the API's address at a proxy that can alter the stand-in's replies. */
export async function proxyTo(standIn: StandIn, alter: (reply: { body: any; date: number }) => void) {
  const port = await serveOnLoopback(async (request, response) => {
    const { method, headers } = request;
    const answer = await fetch(new URL(request.url!, standIn.apiUrl), {
      method,
      headers: { authorization: headers.authorization!, 'content-type': 'application/json' },
      body: (await text(request)) || undefined,
    });
    const reply = { body: await answer.json(), date: standIn.world.now() };
    alter(reply);
    response.writeHead(answer.status, { date: new Date(reply.date).toUTCString(), 'content-type': 'application/json' });
    response.end(JSON.stringify(reply.body));
  });
  return `http://127.0.0.1:${port}/api`;
}

/** The command failed, and said why in one line. */
export function expectOneLine({ code, stderr }: { code: number | null; stderr: string }, reason: RegExp) {
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(reason)]);
  expect(code).toBe(1);
}
