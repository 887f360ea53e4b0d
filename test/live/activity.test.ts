import { expect, test } from 'vitest';
import { findParticipant } from '../../src/discord/rest/activity.ts';
import type { Person } from '../../src/playground/stand-in/stand-in.ts';
import { serve, stall } from '../support/http.ts';
import { liveHarness, PageClient } from '../support/live.ts';

async function launched(secret?: string) {
  const harness = await liveHarness({ standIn: { activities: true }, expectFaults: true });
  const { standIn, settings } = harness;
  settings.live!.clientSecret = secret ?? standIn.clientSecret;
  await harness.restart();
  const table = harness.table(2);
  await table.open();
  const { instanceId } = await table.host.press(await table.run(table.host, 'crowns live'), 'Open in Discord');
  const [url, origin] = [settings.live!.publicUrl, `https://${standIn.botUser.id}.discordsays.com`];
  const logIn = async (body: object, from = origin) => {
    const response = await fetch(`${url}activity`, {
      method: 'POST',
      headers: { origin: from },
      body: JSON.stringify(body),
    });
    return { status: response.status, ...((await response.json()) as { token?: string }) };
  };
  const codeOf = (person: Person) => standIn.world.activities.authorize(person);
  return { harness, table, instanceId, url, origin, logIn, codeOf };
}

test('the server learns from Discord who has opened the Activity, and where', async () => {
  const { harness, table, instanceId, url, origin, logIn, codeOf } = await launched();
  const { token } = await logIn({ code: codeOf(table.host), instanceId });
  const page = await PageClient.open(`${url}#${token}`, undefined, { origin });
  expect(page.received[0]).toMatchObject({ playerId: table.host.id });
  expect(await page.move('start')).toMatchObject({ ok: true });

  const spectator = harness.guild.addMember('Hare', { locale: 'de' });
  harness.standIn.world.activities.launch(spectator, table.channel);
  const link = await harness.bot.liveLinks.find((await logIn({ code: codeOf(spectator), instanceId })).token!);
  expect(link).toMatchObject({ name: 'Hare', language: 'de', guildId: harness.guild.id, channelId: table.channel.id });
});

test('nothing that a page makes up lets it in', async () => {
  const { table, instanceId, logIn, codeOf } = await launched();
  const code = () => codeOf(table.host);
  const used = code();
  await logIn({ code: used, instanceId });
  const answers = [
    await logIn({ code: used, instanceId }),
    await logIn({ code: codeOf(table.players[1]!), instanceId }),
    await logIn({ code: code(), instanceId: 'i-1' }),
    await logIn({ code: code(), instanceId }, 'https://example.org'),
    await logIn({ code: code(), instanceId: '../commands' }),
    await logIn({ code: code(), instanceId, channelId: '1' }),
    await logIn({ code: 'x'.repeat(2000), instanceId }),
  ];
  expect(answers).toEqual(
    [403, 403, 403, 403, 400, 400, 413].map((status) => ({ status, ok: false, text: expect.any(String) })),
  );
});

test('a wrong client secret is named in the log but not quoted, and the bot goes on', async () => {
  const { harness, table, instanceId, logIn, codeOf } = await launched('not-the-secret');
  expect(await logIn({ code: codeOf(table.host), instanceId })).toMatchObject({ status: 503 });
  expect(harness.logged.join()).toContain('DISCORD_CLIENT_SECRET');
  expect(harness.logged.join()).not.toContain('not-the-secret');
  await PageClient.of(table.host, table.channel);
});

test('a login fails if Discord’s answer stalls half way', async () => {
  const { harness, instanceId } = await launched();
  const client = { id: '1', secret: 'secret', apiUrl: (await serve(stall)).origin, timeoutMs: 500 };
  const login = findParticipant(harness.bot.restClient, client, { code: 'code', instanceId });
  await expect(login).rejects.toMatchObject({ name: 'TimeoutError' });
});
