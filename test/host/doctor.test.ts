import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkDiscord } from '../../src/host/doctor/discord.ts';
import { checkDatabase, checkFolder } from '../../src/host/doctor/machine.ts';
import { connect, using } from '../../src/store/connect.ts';
import { sqliteFile } from '../../src/store/location.ts';
import { applyMigrations, MIGRATIONS } from '../../src/store/migrations/index.ts';
import { contentsOf } from '../store/samples.ts';
import { describeEachDatabase, describeWithPostgres, sqliteLocation } from '../support/databases.ts';
import { POSTGRES_PASSWORD } from '../support/postgres.ts';
import { runCommand } from '../support/process.ts';
import { processHarness, proxyTo } from '../support/process-harness.ts';

const failuresIn = (output: string) => output.split('\n').filter((line) => line.startsWith('FAIL'));

async function discordFailures(connection: { token?: string; apiUrl: string }) {
  const { token, apiUrl } = connection;
  const findings = await checkDiscord({ token, apiUrl, dataDir: '', port: 0, logLevel: 'info' });
  return findings.filter(({ isFine }) => !isFine).map(({ topic, text }) => `${topic}: ${text}`);
}

describeEachDatabase('the doctor', (openStore, newLocation) => {
  test('passes a sound setup, and only ever reads', async () => {
    const { standIn, location, variables } = await processHarness(await newLocation());
    const { code, stdout } = await runCommand(['doctor'], variables);
    expect(failuresIn(stdout)).toEqual([]);
    for (const topic of ['settings', 'token', 'intent', 'clock', 'permissions', 'database', 'fonts']) {
      expect(stdout).toMatch(RegExp(`^ok +${topic} `, 'm'));
    }
    expect(code).toBe(0);
    expect(stdout).not.toMatch(RegExp(`${POSTGRES_PASSWORD}|${standIn.token}`));
    expect(readdirSync(location.dataDir)).toEqual([]);
    expect([standIn.gateway.identifies, new Set(standIn.traffic.map(({ method }) => method))]).toEqual([
      0,
      new Set(['GET']),
    ]);
  });

  test('leaves older data for the next start to upgrade', async () => {
    const location = await newLocation();
    await using(await connect(location, 'maintain'), (database) =>
      applyMigrations(database, { '001-games': MIGRATIONS['001-games']! }),
    );
    const before = await contentsOf(location);
    expect(await checkDatabase(location)).toMatchObject({
      isFine: true,
      text: expect.stringMatching(/earlier version/),
    });
    expect(await contentsOf(location)).toEqual(before);
  });

  test('fails newer data', async () => {
    const location = await newLocation();
    await (await openStore(location)).database.insertInto('migrations').values({ name: '999-later' }).execute();
    expect(await checkDatabase(location)).toMatchObject({
      isFine: false,
      text: expect.stringMatching(/newer version/),
    });
  });
});

test('it names every fault in one run, with its remedy, and exits with 1', async () => {
  const { standIn, guild, location, variables } = await processHarness(undefined, { messageContent: false });
  guild.revoke('AttachFiles', 'AddReactions');
  standIn.addGuild({ name: 'Tidy' });
  writeFileSync(sqliteFile(location), 'rubble '.repeat(999));
  const { code, stdout } = await runCommand(['doctor'], variables);
  expect(failuresIn(stdout)).toEqual([
    expect.stringMatching(/intent .*turn it on at https/),
    expect.stringMatching(/In "Castle" the bot lacks Attach Files, Add Reactions\. Grant/),
    expect.stringMatching(/database .*damaged.*restore FILE/),
  ]);
  expect(code).toBe(1);
  expect(readFileSync(sqliteFile(location), 'utf8')).toBe('rubble '.repeat(999));
});

test('each bad setting is a failure', async () => {
  const { code, stdout } = await runCommand(['doctor'], { PORT: 'x', LOG_LEVEL: 'loud' });
  expect(failuresIn(stdout)).toEqual([expect.stringContaining('PORT must'), expect.stringContaining('LOG_LEVEL must')]);
  expect(code).toBe(1);
});

test('a missing or wrong token fails', async () => {
  const { apiUrl } = (await processHarness()).standIn;
  expect(await discordFailures({ apiUrl })).toEqual([expect.stringMatching(/^token: .*is not set.*Reset Token/)]);
  expect(await discordFailures({ apiUrl, token: 'wrong' })).toEqual([expect.stringMatching(/^token: Discord refused/)]);
});

test('it looks past the first 200 servers, and keeps their names from steering the terminal', async () => {
  const { standIn } = await processHarness();
  for (let count = 0; count < 210; count++) standIn.addGuild();
  standIn.addGuild({ name: 'Last\u001b[2J', id: '9000000000000000000' }).revoke('SendMessages');
  expect(await discordFailures(standIn)).toEqual([
    expect.stringContaining('In "Last [2J" the bot lacks Send Messages.'),
  ]);
});

test.each([
  [-60_000, /^clock: It is (59|6\d) s ahead of/],
  [60_000, /^clock: It is (5\d|6[01]) s behind/],
])('it notices that Discord’s clock is %d ms from ours', async (offset, finding) => {
  const { standIn } = await processHarness();
  const apiUrl = await proxyTo(standIn, (reply) => {
    reply.date += offset;
  });
  const failures = await discordFailures({ token: standIn.token, apiUrl });
  expect(failures).toEqual([expect.stringMatching(finding)]);
});

test('it names an interactions endpoint, and an install link without the bot', async () => {
  const { standIn } = await processHarness(undefined, {
    interactionsEndpointUrl: 'https://example.org/interactions',
    installScopes: ['applications.commands'],
  });
  expect(await discordFailures(standIn)).toEqual([
    expect.stringMatching(/^interactions: .*Interactions Endpoint URL.*Clear it/),
    expect.stringMatching(/^install link: It lacks the bot scope.*Installation/),
  ]);
  Object.assign(standIn.world.settings, {
    interactionsEndpointUrl: null,
    installScopes: ['applications.commands', 'bot'],
  });
  expect(await discordFailures(standIn)).toEqual([]);
});

test('a DATA_DIR inside a file fails', async () => {
  const file = sqliteFile(await sqliteLocation());
  writeFileSync(file, '');
  expect(checkFolder({ dataDir: `${file}/data` })).toMatchObject({
    isFine: false,
    text: expect.stringMatching(/is a file/),
  });
});

describeWithPostgres('the doctor and a PostgreSQL that is away', (postgres, newLocation) => {
  test('it fails, and says where it looked', async () => {
    const location = await newLocation();
    await postgres().kill();
    const text = expect.stringMatching(/PostgreSQL at 127\.0\.0\.1:\d+\/test_\d+: .*Check that the server runs/);
    expect(await checkDatabase(location)).toMatchObject({ isFine: false, text });
  });
});
