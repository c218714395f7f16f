import { ChannelType } from "discord.js";
import { Member, type MemberOptions } from "../user/member.ts";
import { Channel } from "./channel.ts";
import { shardOf, timeOf } from "./ids.ts";
import { EVERYONE, INVITED_BOT } from "./permissions.ts";
import type { World } from "./world.ts";

export interface GuildOptions {
  id?: string;
  locale?: string;
}

export type Role = ReturnType<typeof newRole>;

function newRole(id: string, name: string, permissions = 0n) {
  const looks = { color: 0, colors: { primary_color: 0 }, hoist: false, position: 0, flags: 0 };
  return { id, name, permissions: String(permissions), managed: false, mentionable: true, ...looks };
}

/** A server. Its channels, roles and members are made the first time that they are asked for by name. */
export class Guild {
  readonly id: string;
  readonly locale: string;
  readonly members = new Map<string, Member>();
  readonly roles: Role[];
  /** Discord then refuses every file, whatever the permissions say. */
  uploadsLimited = false;
  readonly #channels = new Map<string, Channel>();
  readonly #botRole: Role;

  constructor(
    readonly world: World,
    readonly name: string,
    { id = world.nextGuildId(), locale = "en-US" }: GuildOptions,
  ) {
    this.id = id;
    this.locale = locale;
    this.#botRole = newRole(world.nextId(), world.bot.username, INVITED_BOT);
    this.roles = [newRole(id, "@everyone", EVERYONE), this.#botRole];
  }

  get channels(): Channel[] {
    return [...this.#channels.values()];
  }

  get botMember() {
    return { user: this.world.bot, roles: [this.#botRole.id], joined_at: timeOf(this.id), flags: 0 };
  }

  shard(shardCount: number): number {
    return shardOf(this.id, shardCount);
  }

  channel(name = "general", { id }: { id?: string } = {}): Channel {
    return this.openChannel(name, ChannelType.GuildText, { id });
  }

  voice(name = "voice"): Channel {
    return this.openChannel(name, ChannelType.GuildVoice);
  }

  forum(name = "forum"): Channel {
    return this.openChannel(name, ChannelType.GuildForum);
  }

  role(name: string): Role {
    const known = this.roles.find((role) => role.name === name || role.id === name);
    if (known) return known;
    const role = newRole(this.world.nextId(), name);
    this.roles.push(role);
    this.dispatch("GUILD_ROLE_CREATE", { guild_id: this.id, role });
    return role;
  }

  /** Options given for a member who already exists change that member. */
  member(name: string, options: MemberOptions = {}): Member {
    const member = this.members.get(name) ?? new Member(this, name);
    this.members.set(name, member);
    return member.set(options);
  }

  findMember(id: string): Member | undefined {
    return [...this.members.values()].find((member) => member.id === id);
  }

  /** The server is deleted, or throws the bot out: the bot cannot tell which. */
  delete(): void {
    this.dispatch("GUILD_DELETE", { id: this.id });
    for (const channel of this.channels) this.removeChannel(channel);
    this.world.guilds.delete(this.name);
  }

  openChannel(name: string, type: ChannelType, { id, parent }: { id?: string; parent?: Channel } = {}): Channel {
    const known = this.#channels.get(keyOf({ name, type, parent }));
    if (known) return known;
    const channel = new Channel(this, id ?? this.world.nextId(), name, type, parent);
    this.#channels.set(keyOf(channel), channel);
    this.world.channels.set(channel.id, channel);
    channel.announce("CREATE");
    return channel;
  }

  removeChannel(channel: Channel): void {
    channel.deleted = true;
    this.#channels.delete(keyOf(channel));
    this.world.channels.delete(channel.id);
  }

  dispatch(event: string, data: object): boolean {
    return this.world.gateway.dispatch(this.id, event, data);
  }

  toJSON() {
    return {
      id: this.id,
      name: this.name,
      unavailable: false,
      owner_id: this.world.userId("owner"),
      preferred_locale: this.locale,
      joined_at: timeOf(this.id),
      member_count: this.members.size + 1,
      members: [this.botMember],
      roles: this.roles,
      channels: this.channels.filter((channel) => !channel.parent),
      threads: this.channels.filter((channel) => channel.parent && !channel.archived),
      features: [],
      emojis: [],
      stickers: [],
    };
  }
}

const keyOf = ({ name, type, parent }: Pick<Channel, "name" | "type" | "parent">) => `${type}/${parent?.id}/${name}`;
