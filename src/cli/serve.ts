// Runs the bot until it is told to stop: against Discord with a token, and in the playground without one.
import { join } from 'node:path';
import { createLog } from '../host/log.ts';
import { type HostSettings, readSettings } from '../host/settings.ts';
import { startBot } from '../host/start-bot.ts';

export async function serve(): Promise<number> {
  const settings = readSettings();
  const told = new Promise((resolve) => {
    process.once('SIGINT', resolve).once('SIGTERM', resolve);
  });
  const stop = await (settings.token ? serveDiscord(settings) : servePlayground(settings));
  await told;
  await stop();
  return 0;
}

async function serveDiscord(settings: HostSettings): Promise<() => Promise<void>> {
  const { inviteLink, stop } = await startBot(settings, createLog(settings));
  console.log(`Eight Crowns is running. Invite it to a server with this link, then type /crowns play:\n${inviteLink}`);
  return stop;
}

async function servePlayground({
  dataDir: realData,
  port,
  logLevel,
  metricsPort,
}: HostSettings): Promise<() => Promise<void>> {
  const { startPlayground } = await import('../playground/playground.ts');
  const dataDir = join(realData, 'playground');
  const playground = await startPlayground({ port, stateFile: join(dataDir, 'chat.json') });
  const { token, apiUrl } = playground.standIn;
  const settings: HostSettings = { token, apiUrl, dataDir, port, logLevel, metricsPort };
  const running = await startBot(settings, createLog(settings));
  console.log(
    `There is no DISCORD_TOKEN, so this is the playground. Open ${playground.url} to play, and press Ctrl-C to stop.`,
  );
  return async () => {
    await running.stop();
    await playground.stop();
  };
}
