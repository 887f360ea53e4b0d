// The gateway drops, and the players don't lose the sand that ran while the bot was deaf.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { alarmAt, sandLeft } from '../../src/game/timing.ts';
import { Evening } from '../support/evening.ts';
import { describeQuietAndCrowded, drawn, outline } from './crowd.ts';

const SECOND = 1000;
const HOUR = 3600 * SECOND;
/** The bot finds a dead line within this long of when it was last heard. */
const SLACK_MS = 6 * SECOND;

const isSilent = ({ logged }: Evening) => logged.some((line) => line.includes('gone silent'));

async function dropSilently({ standIn }: Evening) {
  standIn.dropGateway({ silent: true });
  // What was already on the wire must arrive before the clock jumps.
  await sleep(200);
}

describeQuietAndCrowded(({ startGame }) => {
  test.each([true, false])('a drop (resumable: %s) of five minutes costs no sand', async (resumable) => {
    const { evening, table, players } = await startGame(2);
    const { king, name } = await table.ready();
    await table.run(king, 'draw', { orders: '1-2' });
    const [deadline, sand] = [table.deadline, table.deadline - evening.clock.now()];
    evening.standIn.dropGateway({ resumable, downMs: Number.POSITIVE_INFINITY });
    evening.clock.advance(300 * SECOND);
    evening.standIn.restoreGateway();

    await table.until(() => table.deadline > deadline, 'the sand to come back');
    expect(Math.abs(table.deadline - evening.clock.now() - sand)).toBeLessThan(SLACK_MS);
    await drawn(table, '1-2');
    await table.endingTurn(() => players[1].say(table.channel, name));
    expect(table.stage.content).toContain('Lid 0/2');
  });

  // The clock jumps past the deadline at once, so only the check before the alarm can save the turn.
  test.each(['drawing', 'ready'])('a silent drop in the phase %s costs neither sand nor the turn', async (phase) => {
    const { evening, table } = await startGame(2, {}, { standIn: { heartbeatMs: 1.5 * SECOND } });
    await (phase === 'ready' ? table.sheet() : table.ready());
    const [deadline, sand] = [table.deadline, table.deadline - evening.clock.now()];
    await dropSilently(evening);
    evening.clock.advance(300 * SECOND);

    await table.until(() => table.deadline > deadline, 'the sand to come back');
    expect(evening.standIn.gateway.resumes).toBe(1);
    expect(Math.abs(table.deadline - evening.clock.now() - sand)).toBeLessThan(SLACK_MS);
    expect([table.turnNumber, ...outline(table)]).toEqual([1, 'board']);
  });

  test('a right guess that is typed into a silent drop, and replayed, takes the sheet', async () => {
    const { evening, table, players } = await startGame(2, {}, { standIn: { heartbeatMs: 1.5 * SECOND } });
    const { name } = await table.ready();
    await dropSilently(evening);
    const guess = players[1].say(table.channel, name);
    await table.endingTurn(() => table.runOutTheClock());
    await table.until(() => guess.reactions.length > 0, 'the tick');
    expect(table.stage.content).toContain('Lid 0/2');
  });

  test('a restart during a silent drop gives back the sand that ran before it', async () => {
    const { evening, table } = await startGame(2, { seconds: 600 });
    await table.ready();
    const [deadline, sand] = [table.deadline, table.deadline - evening.clock.now()];
    await dropSilently(evening);
    await table.until(() => isSilent(evening), 'the bot to notice');
    evening.clock.advance(60 * SECOND);
    await evening.restart();
    await table.until(() => table.deadline > deadline, 'the sand to come back');
    expect(Math.abs(table.deadline - evening.clock.now() - sand)).toBeLessThan(SLACK_MS + 2 * SECOND);
  });

  test('a paused game’s 24 hours leave out the time that the bot was down', async () => {
    const { evening, table } = await startGame(2);
    await table.ready();
    await table.run(table.host, 'crowns pause');
    const game = () => evening.bot.tables.inChannel(table.channel.id)!;
    const sand = sandLeft(game(), evening.clock.now());
    evening.clock.advance(23 * HOUR);
    await evening.restart(48 * HOUR);
    await table.run(table.host, 'crowns board');
    await expect.poll(() => alarmAt(game())! - evening.clock.now()).toBeGreaterThan(0);
    expect(Math.abs(alarmAt(game())! - evening.clock.now() - HOUR)).toBeLessThan(SLACK_MS);
    expect(sandLeft(game(), evening.clock.now())).toBe(sand);
  });

  test('a new session finds out that a paused game’s board was deleted meanwhile', async () => {
    const { evening, table } = await startGame(2);
    await table.run(table.host, 'crowns pause');
    await evening.settled();
    evening.standIn.dropGateway({ resumable: false });
    table.stage.delete();
    await table.stageWith('Paused');
  });

  test.each(['channel', 'server'])('a new session finds out that a game’s %s is gone', async (lost) => {
    const { evening, table } = await startGame(2);
    await table.run(table.host, 'crowns pause');
    await evening.settled();
    evening.standIn.dropGateway({ resumable: false });
    if (lost === 'channel') table.channel.delete();
    else evening.guild.removeBot();
    await table.until(() => !evening.bot.tables.seatOf(table.host.id), 'the players to be free');
  });

  test('a quiet connection that is alive lets the sand run out', async () => {
    const { evening, table } = await startGame(2);
    await table.playTurn('timeout');
    expect(table.stage.content).toContain('Lid 1/2');
    expect(isSilent(evening)).toBe(false);
  });
});

test('a game’s sand waits after a restart until the last shard has started', async () => {
  const evening = await Evening.start({ standIn: { shards: 2, maxConcurrency: 1 } });
  const table = evening.table(2, evening.standIn.addGuild({ shard: 0 }).addChannel('games'));
  await table.start();
  await table.ready();
  const [deadline, sand] = [table.deadline, table.deadline - evening.clock.now()];
  await evening.running.stop();
  const starting = evening.startBot();
  await expect.poll(() => evening.standIn.gateway.connectedShards, { timeout: 20 * SECOND }).toEqual([0]);
  await sleep(SECOND);
  evening.clock.advance(30 * SECOND);
  await starting;
  await table.until(() => table.deadline > deadline, 'the sand to come back');
  expect(Math.abs(table.deadline - evening.clock.now() - sand)).toBeLessThan(SLACK_MS);
});
