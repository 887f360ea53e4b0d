// The baseline: discord.js and nothing else. It answers /ping, and then edits one message with no picture.
import { Client, Events, GatewayIntentBits } from 'discord.js';

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
let message;
let count = 0;

client.on(Events.InteractionCreate, async (interaction) => {
  await interaction.reply('pong');
  message ??= await interaction.channel.send('count');
  await message.edit(`count ${++count}`);
});
client.once(Events.ClientReady, async () => {
  await client.application.commands.set([{ name: 'ping', description: 'Ping' }]);
  console.log('It is running.');
});
await client.login(process.env.DISCORD_TOKEN);
