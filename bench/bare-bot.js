// The floor for any discord.js bot: it answers /ping with a fixed embed.
import { Client, Events, GatewayIntentBits } from "discord.js";

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
client.once(Events.ClientReady, ({ application }) => application.commands.set([{ name: "ping", description: "Pong" }]));
client.on(Events.InteractionCreate, (interaction) => interaction.reply({ embeds: [{ description: "Pong" }] }));
await client.login(process.env.DISCORD_TOKEN);
