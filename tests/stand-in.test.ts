import { once } from "node:events";
import {
  type ChatInputCommandInteraction,
  Client,
  type ClientOptions,
  Events,
  GatewayIntentBits,
  type Interaction,
  MessageFlags,
  REST,
  Routes,
  SlashCommandBuilder,
} from "discord.js";
import { afterEach, describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import { type Options, StandIn } from "./stand-in/index.ts";

const attack = new SlashCommandBuilder()
  .setName("attack")
  .setDescription("Attack")
  .setDefaultMemberPermissions(0)
  .addStringOption((option) => option.setName("target").setDescription("Whom").setAutocomplete(true))
  .addIntegerOption((option) => option.setName("aim").setDescription("Aim").setMaxValue(3))
  .addUserOption((option) => option.setName("for").setDescription("For whom"))
  .addRoleOption((option) => option.setName("side").setDescription("Side"));

const pack = new SlashCommandBuilder()
  .setName("pack")
  .setDescription("Packs")
  .addSubcommand((command) =>
    command
      .setName("import")
      .setDescription("Import")
      .addAttachmentOption((option) => option.setName("file").setDescription("File").setRequired(true)),
  );

const button = (label: string, custom_id = label) => ({ type: 2, style: 1, label, custom_id });
const row = <Part>(...components: Part[]) => ({ type: 1, components });
const file = (name: string) => ({ name, attachment: Buffer.from(name), description: `Alt of ${name}` });

let discord: StandIn;
let clients: Client[] = [];
let handle: (interaction: Interaction) => unknown;

function onCommand(handler: (interaction: ChatInputCommandInteraction) => unknown): void {
  handle = (interaction) => interaction.isChatInputCommand() && handler(interaction);
}

async function logIn(options: Partial<ClientOptions> = {}): Promise<Client<true>> {
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: discord.url }, ...options });
  clients.push(client);
  client.on(Events.InteractionCreate, (interaction) => handle(interaction));
  const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(discord.token)]);
  return ready;
}

async function start(options?: Options, clientOptions?: Partial<ClientOptions>) {
  discord = await StandIn.start(options);
  const client = await logIn(clientOptions);
  await client.application.commands.set([attack, pack]);
  await discord.whenReady();
  onCommand((interaction) => interaction.reply("Hit"));
  const post = (body: object, channel = discord.channel()) =>
    client.rest.post(Routes.channelMessages(channel.id), { body });
  return { client, post, ana: discord.member("ana") };
}

const codeOf = (request: Promise<unknown>) =>
  request.then(
    () => "accepted",
    (error) => error.code,
  );

afterEach(async () => {
  await Promise.all(clients.map((client) => client.destroy()));
  clients = [];
  await discord.close();
  expect(discord.violations).toEqual([]);
});

describe("a member", () => {
  test("runs a command, whose options arrive with their types", async () => {
    const { ana } = await start();
    ana.set({ manager: true, roles: ["GM"], locale: "de", displayName: "Anička" });
    let seen: unknown[] = [];
    onCommand((interaction) => {
      if (!interaction.inCachedGuild()) return;
      const { options, member, memberPermissions, locale } = interaction;
      seen = [options.getString("target"), options.getInteger("aim"), options.getUser("for")?.username];
      seen.push(member.roles.cache.has(options.getRole("side", true).id), memberPermissions.has("ManageGuild"));
      seen.push(member.displayName, locale);
      return interaction.reply({ content: "Hit", embeds: [{ title: "Dice" }], withResponse: true });
    });
    const exchange = await ana.run("/attack target:Goblin 1 aim:1 for:@ben side:GM");
    expect(seen).toEqual(["Goblin 1", 1, "ben", true, true, "Anička", "de"]);
    expect(exchange).toMatchObject({ first: { type: 4, ephemeral: false }, text: "Hit\nDice" });
    await expect(ana.run("/attack aim:4")).rejects.toThrow("would not send");
    await expect(ana.run("/pack import")).rejects.toThrow('without "file"');
  });

  test("gets suggestions for the last option", async () => {
    const { ana } = await start();
    handle = (interaction) =>
      interaction.isAutocomplete() &&
      interaction.respond([{ name: `${interaction.options.getFocused()}lin`, value: "g" }]);
    expect(await ana.complete("/attack aim:1 target:Gob")).toEqual([{ name: "Goblin", value: "g" }]);
  });

  test("taps what only they can see, and fills in a modal", async () => {
    const { ana } = await start();
    const menu = { type: 3, custom_id: "menu", options: [{ label: "Goblin (58%)", value: "g" }] };
    const input = { type: 4, style: 1 };
    const form = [
      row({ ...input, custom_id: "name", label: "Name" }),
      { type: 18, label: "Life", component: { ...input, custom_id: "life" } },
    ];
    handle = (interaction) => {
      if (interaction.isChatInputCommand()) {
        return interaction.reply({ components: [row(button("Edit")), row(menu)], flags: MessageFlags.Ephemeral });
      }
      if (interaction.isStringSelectMenu()) return interaction.update(`Chose ${interaction.values}`);
      if (interaction.isButton()) return interaction.showModal({ custom_id: "form", title: "Hero", components: form });
      if (!interaction.isModalSubmit()) return;
      return interaction.reply(["name", "life"].map((id) => interaction.fields.getTextInputValue(id)).join());
    };
    const opened = await ana.run("/attack");
    expect(opened.messages[0]).toMatchObject({ ephemeral: true, labels: ["Edit", "Goblin (58%)"] });
    expect(discord.channel().messages).toEqual([]);
    await expect(discord.member("ben").tap("Edit")).rejects.toThrow("no");
    await ana.tap(/^Goblin/);
    expect(opened.text).toBe("Chose g");
    expect((await ana.press("forged", ["x"])).text).toBe("Chose x");
    expect((await ana.submit(await ana.tap("Edit"), { name: "Ana", Life: "7" })).text).toBe("Ana,7");
  });

  test("uploads a file and gets it back after a defer", async () => {
    const { ana } = await start();
    onCommand(async (interaction) => {
      await interaction.deferReply();
      const { url, name } = interaction.options.getAttachment("file", true);
      const attachment = Buffer.from(await (await fetch(url)).arrayBuffer());
      await interaction.editReply({ files: [{ name, attachment, description: "A pack" }] });
    });
    const { first, messages } = await ana.run("/pack import file:a.yaml", { files: { "a.yaml": "pack: a" } });
    expect(first.type).toBe(5);
    expect(messages[0]?.files).toMatchObject([{ name: "a.yaml", alt: "A pack", data: Buffer.from("pack: a") }]);
  });

  test("is pinged only by an allowed mention in the content of a new message", async () => {
    const { ana } = await start();
    const content = `<@${ana.id}>`;
    onCommand(async (interaction) => {
      await interaction.deferReply();
      await interaction.editReply(content);
      await interaction.followUp({ embeds: [{ description: content }] });
      await interaction.followUp({ content, allowedMentions: { parse: [] } });
      await interaction.followUp({ content, allowedMentions: { parse: [], users: [ana.id] } });
    });
    const { messages } = await ana.run("/attack");
    await discord.until(() => messages.length === 4);
    expect(messages.map(({ pinged }) => pinged)).toEqual([[], [], [], [ana.id]]);
  });
});

describe("a channel", () => {
  test("keeps, replaces and clears files as an edit says", async () => {
    const { client } = await start();
    const channel = await client.channels.fetch(discord.channel().id);
    if (!channel?.isSendable()) throw new Error("The channel was not cached.");
    const names = () => discord.channel().pins.flatMap(({ files }) => files.map(({ name }) => name));
    const sent = await channel.send({ embeds: [{ image: { url: "attachment://a.png" } }], files: [file("a.png")] });
    await sent.pin();
    expect(await (await fetch(sent.attachments.first()?.url ?? "")).text()).toBe("a.png");
    await sent.edit({ attachments: [...sent.attachments.values()], files: [file("b.png")] });
    expect(names()).toEqual(["a.png", "b.png"]);
    await sent.edit({ files: [file("c.png")] });
    await sent.edit("Round 2");
    expect(names()).toEqual(["c.png"]);
    await sent.edit({ attachments: [] });
    expect(names()).toEqual([]);
    discord.channel().messages[0]?.delete();
    expect(await codeOf(sent.edit("Round 3"))).toBe(10008);
  });

  test("refuses what permissions, locks and deletions forbid", async () => {
    const { client, post, ana } = await start();
    const forum = discord.guild().forum();
    const thread = forum.thread("Ambush").deny("EmbedLinks", "SendMessages");
    onCommand((interaction) => interaction.reply(`${interaction.appPermissions.has("EmbedLinks")}`));
    expect((await ana.run("/attack", { channel: thread })).text).toBe("false");
    expect(await codeOf(post({ embeds: [{ title: "A" }] }, thread))).toBe(50013);
    expect(await codeOf(post({ content: "A" }, forum))).toBe(50008);
    thread.archive();
    await post({ content: "A" }, thread);
    expect(thread.archived).toBe(false);
    thread.lock();
    expect(await codeOf(post({ content: "A" }, thread))).toBe(160005);
    thread.delete();
    await once(client, Events.ThreadDelete);
    expect(await codeOf(post({ content: "A" }, thread))).toBe(10003);
    discord.guild().delete();
    await once(client, Events.GuildDelete);
  });

  test("takes five writes in five seconds", async () => {
    discord = await StandIn.start({ rateLimits: true });
    const headers = { authorization: `Bot ${discord.token}` };
    const url = `${discord.url}/v10${Routes.channelMessages(discord.channel().id)}`;
    const answers = [];
    for (let count = 0; count < 6; count++) {
      const answer = await fetch(url, { method: "POST", headers, body: '{"content":"A"}' });
      answers.push(`${answer.status} ${answer.headers.get("x-ratelimit-remaining")}`);
    }
    expect(answers).toEqual(["200 4", "200 3", "200 2", "200 1", "200 0", "429 0"]);
    expect(discord.counts.rateLimited).toBe(1);
  });

  test("holds only the latest replies and the bot's own posts when checks are off", async () => {
    const { post, ana } = await start({ checks: false });
    await post({ content: "Tracker" });
    for (let count = 0; count < 30; count++) await ana.run("/attack");
    expect(discord.channel().messages.map(({ text }) => text)).toEqual(["Tracker", ...Array(10).fill("Hit")]);
    expect(discord.requests).toEqual([]);
  });

  test("forgets only the old tokens of a busy channel when checks are off", async () => {
    const { ana } = await start({ checks: false });
    const guild = discord.guild();
    const quiet = await guild.member("bo", { manager: true, channel: guild.channel("quiet") }).run("/attack");
    for (let count = 0; count < 30; count++) await ana.run("/attack");
    expect(discord.interactions).toHaveLength(21);
    expect(discord.interactions[0]).toBe(quiet);
  });
});

describe("a breach is refused and recorded", () => {
  test("in a message", async () => {
    const { post, ana } = await start();
    const long = { description: "x".repeat(3001) };
    const invalid = [
      { content: "x".repeat(2001) },
      { content: "A", embed: {} },
      { embeds: [long, long] },
      { embeds: [{ image: { url: "attachment://map.png" } }] },
      { components: [row(button("A", "same"), button("B", "same"))] },
      { components: [..."ABCDEF"].map((label) => row(button(label))) },
      { content: "A", allowed_mentions: { parse: ["users"], users: [ana.id] } },
      { content: "A", flags: MessageFlags.IsComponentsV2 },
    ];
    for (const body of invalid) expect(await codeOf(post(body))).toBe(50035);
    expect(await codeOf(post({}))).toBe(50006);
    expect(discord.violations.splice(0)).toHaveLength(invalid.length + 1);
  });

  test("in the commands", async () => {
    const { client } = await start();
    const option = (name: string, more = {}) => ({ type: 3, name, description: "A", ...more });
    const choices = Array.from({ length: 25 }, (_, index) => ({ name: "x".repeat(90), value: `${index}`.padEnd(90) }));
    const invalid = [
      { name: "Attack" },
      { name_localizations: { sk: "útok" } },
      { options: [option("a"), option("b", { required: true })] },
      { options: [option("a", { choices, autocomplete: true })] },
      { options: [option("a", { choices }), option("b", { choices })] },
    ];
    for (const change of invalid) {
      const body = [{ name: "attack", description: "A", ...change }];
      expect(await codeOf(client.rest.put(Routes.applicationCommands(discord.botId), { body }))).toBe(50035);
    }
    expect(discord.violations.splice(0)).toHaveLength(invalid.length);
    expect(discord.commands.map(({ name }) => name)).toEqual(["attack", "pack"]);
  });

  test("in a late answer", async () => {
    const { ana } = await start({ deadline: 50 });
    const arrived = new Promise<ChatInputCommandInteraction>(onCommand);
    await expect(ana.run("/attack")).rejects.toThrow("No first response");
    expect(await codeOf((await arrived).reply("Late"))).toBe(10062);
    expect(discord.violations.splice(0)).toHaveLength(1);
  });
});

describe("a fault is not held against the bot", () => {
  test("a second delivery or an expired token", async () => {
    const { ana } = await start();
    const answers: { interaction: ChatInputCommandInteraction; code: unknown }[] = [];
    onCommand(async (interaction) => answers.push({ interaction, code: await codeOf(interaction.reply("Hit")) }));
    const exchange = await ana.run("/attack");
    const { interaction } = await discord.until(() => answers[0]);
    exchange.redeliver();
    expect((await discord.until(() => answers[1])).code).toBe(40060);
    discord.expireTokens();
    expect(await codeOf(interaction.followUp("More"))).toBe(50027);
  });

  test("a 429, AutoMod, or a 500 that hides a success", async () => {
    const { post } = await start();
    discord.fail("POST /channels/*/messages", { status: 429 });
    discord.fail("POST /messages", { status: 500, applied: true });
    await post({ content: "Once", nonce: "1", enforce_nonce: true });
    expect(discord.requestsTo("/messages").map(({ status }) => status)).toEqual([429, 500, 200]);
    expect(discord.channel().messages).toHaveLength(1);
    discord.fail(/messages/, { code: 200000 });
    expect(await codeOf(post({ content: "Rude" }))).toBe(200000);
  });
});

describe("the gateway", () => {
  test.each([4000, 1006])("replays what a bot missed after a %i", async (code) => {
    const { ana } = await start({ deadline: 10_000 });
    discord.dropGateway(code);
    expect((await ana.run("/attack")).text).toBe("Hit");
    expect(discord.counts).toMatchObject({ logins: 1, resumes: 1 });
  });

  test("is ready again after a restart, and gives each shard its own guilds", async () => {
    const { client } = await start();
    const guilds = [discord.guild(), discord.guild("Keep")];
    await client.destroy();
    const ready = discord.whenReady();
    const shards = await Promise.all(guilds.map((guild) => logIn({ shards: [guild.shard(2)], shardCount: 2 })));
    await ready;
    expect(shards.map((shard) => shard.guilds.cache.map(({ name }) => name))).toEqual([["Tavern"], ["Keep"]]);
    expect((await discord.member("ana", { guild: guilds[1] }).run("/attack")).text).toBe("Hit");
  });

  test("turns a wrong token away, as REST does", async () => {
    discord = await StandIn.start();
    const rest = new REST({ api: discord.url }).setToken("wrong");
    await expect(rest.get(Routes.currentApplication())).rejects.toMatchObject({ status: 401 });
    const socket = new WebSocket(new URL(discord.url).origin);
    await once(socket, "message");
    socket.send(JSON.stringify({ op: 2, d: { token: "wrong", intents: 1 } }));
    expect((await once(socket, "close"))[0]).toBe(4004);
  });
});
