// What keeps the real command from starting, or from going on.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contentsOf } from '../store/samples.ts';
import { BotHarness } from '../support/bot-harness.ts';
import { describeEachDatabase, describeWithPostgres, sqliteLocation } from '../support/databases.ts';
import { serveOnLoopback } from '../support/http.ts';
import { freePort, POSTGRES_PASSWORD } from '../support/postgres.ts';
import { BotProcess, runCommand } from '../support/process.ts';
import { expectOneLine, processHarness } from '../support/process-harness.ts';

const WRONG_TOKEN = /^Discord refused DISCORD_TOKEN\. Get a new one at https:\/\/discord\.com\/developers/;

test('a .env with a BOM, CRLF, quotes, spaces and Bot before the token runs the bot', async () => {
  const { standIn, table, location } = await processHarness();
  const lines = [`\ufeffDISCORD_TOKEN = "Bot ${standIn.token}" `, ` DISCORD_API_URL='${standIn.apiUrl}/'`, ''];
  writeFileSync(join(location.dataDir, '.env'), lines.join('\r\n'));
  await BotProcess.start({}, { cwd: location.dataDir });
  expect((await table.open()).button(/:start$/)).toBeDefined();
});

test('a wrong token gets one line, and is not repeated', async () => {
  const { standIn, variables } = await processHarness();
  const { token } = standIn;
  standIn.resetToken();
  const result = await runCommand([], variables);
  expectOneLine(result, WRONG_TOKEN);
  expect(result.output).not.toContain(token);
});

test('a token that is reset while the bot runs ends it with the same line', async () => {
  const { standIn, variables } = await processHarness();
  const { token } = standIn;
  const bot = await BotProcess.start(variables);
  standIn.resetToken();
  standIn.dropGateway();
  expectOneLine({ ...(await bot.exited), stderr: bot.stderr }, WRONG_TOKEN);
  expect(bot.output).not.toContain(token);
  expect(bot.output).not.toMatch(/ {4}at /);
});

test('so does a refused request, if the gateway stays open', async () => {
  const harness = await BotHarness.start({ expectFaults: true });
  const table = harness.table(2);
  const lobby = await table.open();
  harness.standIn.inject({ fault: 401, path: '/users/@me/channels' });
  await table.host.press(lobby, /:start$/);
  expect((await harness.running.failure).message).toMatch(WRONG_TOKEN);
});

test('an intent that is turned off while the bot runs is named when it next connects', async () => {
  const { standIn, running } = await BotHarness.start({ expectFaults: true });
  standIn.setMessageContent(false);
  standIn.dropGateway({ resumable: false });
  expect((await running.failure).message).toMatch(/Message Content intent has been turned off/);
});

test('a Discord that can’t be reached gets one line, without a proxy’s password', async () => {
  const { variables } = await processHarness();
  const result = await runCommand([], {
    ...variables,
    DISCORD_API_URL: `http://me:sesame@127.0.0.1:${await freePort()}`,
  });
  expectOneLine(result, /^Could not reach Discord at .*Check the network/);
  expect(result.output).not.toContain('sesame');
});

test('a port in use is named with its setting, before the bot connects', async () => {
  const { standIn, variables, location } = await processHarness();
  const port = await serveOnLoopback();
  expectOneLine(await runCommand([], { ...variables, METRICS_PORT: port }), RegExp(`Port ${port} .* METRICS_PORT`));
  expectOneLine(await runCommand([], { DATA_DIR: location.dataDir, PORT: port }), RegExp(`Port ${port} .* PORT`));
  expect(standIn.gateway.identifies).toBe(0);
});

test('a DATA_DIR that is a file gets one line', async () => {
  const file = join((await sqliteLocation()).dataDir, 'file');
  writeFileSync(file, '');
  expectOneLine(
    await runCommand([], (await processHarness({ dataDir: file })).variables),
    /Check that DATA_DIR is a folder/,
  );
});

describeEachDatabase('starting', (openStore, newLocation) => {
  test('of two copies that start together one runs, and after kill -9 the next starts at once', async () => {
    const { standIn, table, variables } = await processHarness(await newLocation());
    const copies = [new BotProcess(variables), new BotProcess(variables)];
    const refused = await Promise.race(copies.map((copy) => copy.exited.then(() => copy)));
    expectOneLine({ ...(await refused.exited), stderr: refused.stderr }, /^Another copy of Eight Crowns is already/);
    expect(refused.output).not.toContain(POSTGRES_PASSWORD);

    const survivor = copies.find((copy) => copy !== refused)!;
    await survivor.says(/is running/);
    expect(standIn.gateway.identifies).toBe(1);
    const lobby = await table.open();
    await survivor.kill();
    await BotProcess.start(variables);
    await table.host.press(lobby, /:start$/);
    expect((await table.sheet()).name).not.toBe('');
  });

  test('data from a newer version is refused and left untouched', async () => {
    const { standIn, location, variables } = await processHarness(await newLocation());
    await (await openStore(location)).database.insertInto('migrations').values({ name: '999-later' }).execute();
    const before = await contentsOf(location);
    expectOneLine(
      await runCommand([], variables),
      /comes from a newer version of Eight Crowns, and was left untouched/,
    );
    expect(await contentsOf(location)).toEqual(before);
    expect(standIn.gateway.identifies).toBe(0);
  });
});

describeWithPostgres('starting on PostgreSQL', (postgres, newLocation) => {
  test('a wrong password gets one line that doesn’t hold it', async () => {
    const location = await newLocation();
    const databaseUrl = location.databaseUrl!.replace(POSTGRES_PASSWORD, 'wrong-sesame');
    const result = await runCommand([], (await processHarness({ ...location, databaseUrl })).variables);
    expectOneLine(result, /^Could not use PostgreSQL at 127\.0\.0\.1:\d+\/test_\d+: password .* DATABASE_URL/);
    expect(result.output).not.toContain('sesame');
  });

  test('a copy whose shards were taken while it was cut off ends, and says why', async () => {
    const { variables } = await processHarness(await newLocation());
    const first = await BotProcess.start(variables);
    process.kill(first.pid, 'SIGSTOP');
    await postgres().restart();
    const second = await BotProcess.start(variables);
    process.kill(first.pid, 'SIGCONT');
    expectOneLine({ ...(await first.exited), stderr: first.stderr }, /^Another copy .* with shard 0/);
    expect(second.isRunning).toBe(true);
  });
});
