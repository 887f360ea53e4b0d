import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { systemClock } from '../../src/base/clock.ts';
import { rateLimited, strokeShown } from '../../src/base/signals.ts';
import { WorkerPool } from '../../src/base/workers.ts';
import { Pacer, type Urgency } from '../../src/discord/rest/pacer.ts';
import { RateLimits } from '../../src/discord/rest/rate-limits.ts';
import { createLog } from '../../src/host/log.ts';
import { drawn, gatherCrowd } from '../faults/crowd.ts';
import { BotHarness, startGame } from '../support/bot-harness.ts';
import { TestClock } from '../support/clock.ts';

function watch(signal: typeof rateLimited) {
  const listener = vi.fn();
  signal.subscribe(listener);
  onTestFinished(() => void signal.unsubscribe(listener));
  return listener;
}

test('a tick never takes the request after which a stroke would have to wait', () => {
  const limits = new RateLimits(50, { ...systemClock, elapsed: () => 0 });
  const route = { bucket: 'edit', isGlobal: false };
  const readyWith = (remaining: number) => {
    const header = (name: string) => String(name.endsWith('remaining') ? remaining : 3);
    limits.learn(route, { status: 200, header });
    return (['now', 'soon', 'whenever', 'spare'] as const).filter((need) => limits.readyAt(route, need) === 0).join();
  };
  expect([4, 3, 2, 0].map(readyWith)).toEqual(['now,soon,whenever,spare', 'now,soon,whenever', 'now', '']);
});

describe('the pacer', () => {
  function openPacer() {
    const clock = new TestClock();
    const pacer = new Pacer(new RateLimits(50, clock), clock, createLog({ logLevel: 'error', token: undefined }));
    onTestFinished(() => pacer.stop());
    const order: string[] = [];
    const add = (urgency: Urgency, whenRun = () => {}) => {
      let isDone = false;
      const run = async () => {
        isDone = true;
        order.push(urgency);
        whenRun();
      };
      pacer.wake({
        nextStep: () => (isDone ? undefined : { urgency, route: { bucket: urgency, isGlobal: false }, run }),
      });
    };
    const drain = async () => {
      pacer.start();
      await expect.poll(() => pacer.depth).toBe(0);
      return order;
    };
    return { add, drain, order, clock };
  }

  test('sends events, then strokes, sheets, guesses and ticks', async () => {
    const { add, drain } = openPacer();
    for (const urgency of ['tick', 'guess', 'sheet', 'stroke', 'event'] as const) add(urgency);
    expect(await drain()).toEqual(['event', 'stroke', 'sheet', 'guess', 'tick']);
  });

  test('lets a tick that has waited a minute go before a new stroke, but never before an event', async () => {
    const { add, drain, clock } = openPacer();
    add('tick');
    clock.skip(60_000);
    add('stroke');
    add('event');
    expect(await drain()).toEqual(['event', 'tick', 'stroke']);
  });

  test('keeps a new stroke ahead of a sheet that has waited ten seconds', async () => {
    const { add, drain, clock } = openPacer();
    add('sheet');
    clock.skip(10_000);
    add('stroke');
    expect(await drain()).toEqual(['stroke', 'sheet']);
  });

  test('gives the event loop a turn after each start, so that interactions come between edits', async () => {
    const { add, drain, order } = openPacer();
    for (let edit = 0; edit < 3; edit++) add('stroke', () => setImmediate(() => order.push('other work')));
    await drain();
    expect(order.slice(0, 5)).toEqual(['stroke', 'other work', 'stroke', 'other work', 'stroke']);
  });
});

test('when Discord has room again, a result goes before a stroke, and a stroke before a tick', async () => {
  const harness = await BotHarness.start({ expectFaults: true });
  const tables = ['tick', 'stroke', 'result', 'limited'].map((name) =>
    harness.table(2, harness.guild.addChannel(name)),
  );
  const kings = [];
  for (const table of tables) {
    await table.start({ seconds: table.channel.name === 'tick' ? 60 : 600 });
    kings.push((await table.ready()).king);
  }
  await harness.settled();
  harness.clock.keepRealTime();
  // A tick holds back for 2 s after an edit.
  harness.clock.skip(2000);
  const limited = watch(rateLimited);
  const limit = harness.standIn.inject({ fault: 429, global: true, retryAfterMs: 9500, path: '/channels' });
  await tables[3]!.run(kings[3]!, 'draw', { orders: '1-2' });
  await harness.standIn.until(() => limited.mock.calls.length, 'the global limit');
  // The order in which requests start. One with a picture can arrive after a later one without.
  const started = vi.spyOn(RateLimits.prototype, 'take');
  harness.clock.advance(11_000);
  await tables[1]!.run(kings[1]!, 'draw', { orders: '1-2' });
  await tables[2]!.run(kings[2]!, 'king give-up');
  harness.clock.skipIdleTime();
  await harness.settled();

  const channels = started.mock.calls.flatMap(
    ([{ bucket }]) => tables.slice(0, 3).find(({ channel }) => bucket.includes(channel.id))?.channel.name ?? [],
  );
  expect([limit.hits, ...new Set(channels)]).toEqual([1, 'result', 'stroke', 'tick']);
});

test('under Discord’s real limits, a burst of strokes draws no 429, and the board ends on the last', async () => {
  const { harness, table } = await startGame(2, {}, { standIn: { rateLimitScale: 1 } });
  const { king } = await table.ready();
  const edits = table.stage.edits;
  for (let count = 0; count < 30; count++) await table.run(king, 'draw', { orders: 'dot 1' });
  await table.until(() => table.stage.picture?.description?.match(/dot/g)?.length === 30, 'the last stroke');
  expect(table.stage.edits - edits).toBeLessThan(30);
  expect(harness.standIn.statusCounts[429]).toBeUndefined();
});

test('each stroke that is shown, and each 429, is published for the metrics', async () => {
  const { harness, table } = await startGame(2, {}, { expectFaults: true });
  const [shown, limited] = [watch(strokeShown), watch(rateLimited)];
  const { king } = await table.ready();
  await harness.settled();
  harness.standIn.inject({ fault: 429, retryAfterMs: 400, path: `/channels/${table.channel.id}` });
  await table.run(king, 'draw', { orders: '1-2' });
  await drawn(table, '1-2');
  await harness.settled();
  expect(limited).toHaveBeenCalledOnce();
  expect(shown).toHaveBeenCalledOnce();
  expect(shown.mock.calls[0]![0].milliseconds).toBeGreaterThan(400);
});

test('on a crowded bot, a typed wrong guess shares the board’s next edit, and the king sees it before that', async () => {
  const { harness, table } = await startGame(2, { seconds: 600 });
  await gatherCrowd(harness);
  const { king, sheet } = await table.ready();
  const guesser = table.players.find((player) => player !== king)!;
  await harness.settled();
  const edits: { at: number; content: string }[] = [];
  harness.standIn.onChange((change) => {
    if (change.kind === 'edit' && change.message.channel === table.channel)
      edits.push({ at: harness.clock.elapsed(), content: change.message.content });
  });
  await table.run(king, 'draw', { orders: '1-2' });
  await table.until(() => edits.length === 1);

  guesser.say(table.channel, 'zeppelin');
  await table.until(() => sheet.content.includes('zeppelin'));
  const toldKingAt = harness.clock.elapsed();
  await table.stageWith('zeppelin');
  expect(edits[1]!.at - edits[0]!.at).toBeGreaterThanOrEqual(4000);
  expect(toldKingAt).toBeLessThan(edits[1]!.at);
});

test('a reposted board takes the picture that the last one had, without drawing it again', async () => {
  const { table } = await startGame(2, { mode: 'artist' });
  await table.run(table.host, 'king choose', { word: 'maze' });
  await table.run(table.host, 'king trace', { path: 'C8 M8 K10' });
  const first = await table.until(() => table.stage.picture?.name === 'board.gif' && table.stage.snapshot());
  const jobs = vi.spyOn(WorkerPool.prototype, 'run');
  await table.run(table.host, 'crowns board');
  await table.until(() => table.stage.id !== first.id);
  expect(table.stage.picture!.bytes).toEqual(first.picture!.bytes);
  expect(jobs.mock.calls.map(([, , name]) => name)).not.toContain('trace');
});

test('a message that ends the turn brings no repost of its board, however long its commit takes', async () => {
  const { harness, table } = await startGame(2, { pen: 'team' });
  const { king, name } = await table.ready();
  await harness.settled();
  const boards: string[] = [];
  harness.standIn.onChange((change) => {
    const isPost = change.kind === 'post' && change.message.channel === table.channel;
    if (isPost && change.message.button(/^game:\w+:1:/)) boards.push(change.message.id);
  });
  const { games } = harness.running.store;
  const save = games.save.bind(games);
  vi.spyOn(games, 'save').mockImplementation((...args) => sleep(300).then(() => save(...args)));
  table.players.find((player) => player !== king)!.say(table.channel, 'zeppelin');
  await table.endingTurn(() => king.say(table.channel, `it is a ${name}`));
  expect(boards).toEqual([]);
});
