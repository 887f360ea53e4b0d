import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { startPlayground } from '../../src/playground/playground.ts';
import { markdownHtml } from '../../src/playground/site/markdown.ts';
import { button, connect, row } from './scene.ts';

async function start(options = {}) {
  const playground = await startPlayground({ port: 0, ...options });
  onTestFinished(() => playground.stop());
  return playground;
}

async function statusOf(url: string, options: object) {
  const [response] = await once(get(url, options), 'response');
  response.resume();
  return response.statusCode;
}

function temporaryFile() {
  const folder = mkdtempSync(join(tmpdir(), 'playground-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'chat.json');
}

test.each([
  { Origin: 'https://example.com' },
  { Origin: 'http://127.0.0.1:1' },
  { Origin: 'null' },
  { Host: 'example.com' },
])('the page and the stand-in refuse %o', async (headers) => {
  const { url, standIn } = await start();
  expect(await statusOf(url, { headers: { Origin: url } })).toBe(200);
  for (const target of [url, `${standIn.apiUrl}/v10/users/@me`]) {
    expect(await statusOf(target, { headers })).toBe(403);
    await expect(once(new WebSocket(target.replace('http', 'ws'), { headers }), 'open')).rejects.toThrow('403');
  }
});

test("only the page's own files are served", async () => {
  const { url } = await start();
  expect(await statusOf(url, { path: '/fonts/nunito-latin-400-normal.woff2' })).toBe(200);
  for (const path of ['/../../package.json', '/page/../playground.js', '/fonts/nunito-none.woff2', '/files/1/a.png']) {
    expect(await statusOf(url, { path })).toBe(404);
  }
});

test('a taken port is named', async () => {
  const { port } = new URL((await start()).url);
  await expect(startPlayground({ port: Number(port) })).rejects.toThrow(`Port ${port} is already in use`);
});

test('seats, ids and messages outlast a restart', async () => {
  const stateFile = temporaryFile();
  const first = await start({ stateFile });
  const socket = new WebSocket(first.url.replace('http', 'ws'));
  await once(socket, 'message');
  socket.send(JSON.stringify({ ticket: 1, seatId: first.people[0]!.id, action: { do: 'add-seat', name: 'Lynx' } }));
  const lynx = await first.standIn.until(() => first.people[4]);
  const client = await connect(first.standIn);
  const files = [{ attachment: Buffer.from('png'), name: 'sheet.png' }];
  const sent = await client.users.send(lynx.id, { content: 'Sheet', files, components: [row(button('Ready'))] });
  await client.destroy();
  await first.stop();

  const second = await start({ stateFile });
  const idsOf = ({ guild, channel, people }: typeof first) => [
    guild.id,
    channel.id,
    ...people.flatMap((it) => [it.id, it.dm.id]),
  ];
  expect(idsOf(second)).toEqual(idsOf(first));
  const [sheet] = second.people[4]!.dm.messages;
  expect([sheet!.id, String(sheet!.picture?.bytes), sheet!.buttons[0]!.label]).toEqual([sent.id, 'png', 'Ready']);
});

test('a damaged state file is named and left alone', async () => {
  const stateFile = temporaryFile();
  writeFileSync(stateFile, '{"format":');
  await expect(startPlayground({ port: 0, stateFile })).rejects.toThrow(`can't read its chat from ${stateFile}`);
  expect(readFileSync(stateFile, 'utf8')).toBe('{"format":');
});

test.each([
  ['**a** *b* __c__ ~~d~~ `<e>`', '<strong>a</strong> <em>b</em> <u>c</u> <s>d</s> <code>&lt;e&gt;</code>'],
  ['\\*\\*a\\*\\* \\|\\|b\\|\\| \\<@1>', '**a** ||b|| &lt;@1&gt;'],
  ['||<a>|| ||', '<span class="spoiler" tabindex="0">&lt;a&gt;</span> ||'],
  ['<@1> <@2>', '<span class="mention">@&lt;Fox&gt;</span> <span class="mention">@unknown</span>'],
  ['<t:5:R>', '<time data-unix="5" data-style="R"></time>'],
  ['> a\nb\n-# c', '<div class="quote">a</div>b<br>\n<div class="subtext">c</div>'],
  ['a\n```js\n**b**\n```', 'a<pre>**b**</pre>'],
  ['[a](https://example.com)', '<a href="https://example.com" target="_blank" rel="noreferrer">a</a>'],
  ['[a](javascript:b) pack.json', '[a](javascript:b) pack.json'],
])('Markdown: %j', (text, html) => {
  expect(markdownHtml(text, (_, id) => (id === '1' ? '<Fox>' : undefined))).toBe(html);
});
