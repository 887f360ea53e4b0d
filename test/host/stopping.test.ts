// Each of these would hang for far longer than the 5 s that a stop may take.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { describeWithPostgres, sqliteLocation } from '../support/databases.ts';
import { serveOnLoopback } from '../support/http.ts';
import { BotProcess } from '../support/process.ts';
import { processHarness } from '../support/process-harness.ts';

async function expectCleanStop(bot: BotProcess, signal: NodeJS.Signals = 'SIGTERM') {
  expect(await Promise.race([bot.stop(signal), sleep(5000, 'still running')])).toEqual({ code: 0, signal: null });
  expect(bot.stderr).toBe('');
}

test.each(['SIGTERM', 'SIGINT'] as const)(
  '%s stops a game’s bot, and the game goes on after a start',
  async (signal) => {
    const { standIn, table, variables } = await processHarness();
    const bot = await BotProcess.start(variables);
    await table.start();
    const turn = await table.ready();
    await expectCleanStop(bot, signal);
    await standIn.until(() => standIn.gateway.connectedShards.length === 0);

    await BotProcess.start(variables);
    const guesser = table.players.find((player) => player !== turn.king)!;
    await table.endingTurn(() => guesser.say(table.channel, turn.name));
    expect(table.turnNumber).toBe(2);
  },
);

test('the playground stops', async () => {
  await expectCleanStop(await BotProcess.start({ DATA_DIR: (await sqliteLocation()).dataDir, PORT: 0 }), 'SIGINT');
});

test('a start that hangs on Discord’s API stops', async () => {
  let wasAsked = false;
  const port = await serveOnLoopback(() => {
    wasAsked = true;
  });
  const bot = new BotProcess({
    ...(await processHarness()).variables,
    DISCORD_API_URL: `http://127.0.0.1:${port}/api`,
  });
  await expect.poll(() => wasAsked, { timeout: 90_000 }).toBe(true);
  await expectCleanStop(bot);
});

test('a start that hangs on the gateway stops', async () => {
  const { standIn, variables } = await processHarness();
  standIn.dropGateway({ downMs: Number.POSITIVE_INFINITY });
  const bot = new BotProcess(variables);
  await standIn.until(() => standIn.commands.length > 0, 'the commands', 90_000);
  await expectCleanStop(bot);
});

test('a bot whose requests and gateway hang stops, also when Ctrl-C comes twice', async () => {
  const { standIn, table, variables } = await processHarness();
  const bot = await BotProcess.start(variables);
  const lobby = await table.open();
  standIn.inject({ fault: 'hang', path: /^(?!.*callback)/, times: Number.POSITIVE_INFINITY });
  await table.host.press(lobby, /:start$/);
  standIn.dropGateway({ silent: true });
  void bot.stop('SIGINT');
  await sleep(100);
  await expectCleanStop(bot, 'SIGINT');
});

describeWithPostgres('with a frozen database', (postgres, newLocation) => {
  test('a running bot stops', async () => {
    const { table, variables } = await processHarness(await newLocation());
    const bot = await BotProcess.start(variables);
    await table.start();
    const { king } = await table.ready();
    postgres().freeze();
    await table.command(king, 'draw', { orders: '1-2' });
    await expectCleanStop(bot);
  });

  test('a start stops', async () => {
    const { standIn, variables } = await processHarness(await newLocation());
    postgres().freeze();
    const bot = new BotProcess(variables);
    await expect.poll(() => standIn.traffic.at(-1)?.path, { timeout: 90_000 }).toMatch(/gateway\/bot/);
    await expectCleanStop(bot);
  });
});
