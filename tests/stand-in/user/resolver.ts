import { extname } from "node:path";
import type { Guild } from "../world/guild.ts";
import { freshId } from "../world/ids.ts";

/** A file's contents, or those with what Discord is to claim about them. */
export type Upload = string | Buffer | { data: string | Buffer; contentType?: string; size?: number; url?: string };

const CONTENT_TYPES: Record<string, string> = {
  ".csv": "text/csv; charset=utf-8",
  ".json": "application/json; charset=utf-8",
  ".png": "image/png",
  ".txt": "text/plain; charset=utf-8",
};

const A_DAY_IN_SECONDS = 86_400;

/** `<@1>`, `<@&1>`, `<#1>`, `@ana` and `#general` without their marks. */
const bare = (text: string) => text.replace(/^<[@#][!&]?(\d+)>$/, "$1").replace(/^[@#](?!everyone$)/, "");

/** Turns what a member named into ids, and gathers the interaction's `resolved` data on the way. */
export class Resolver {
  resolved?: Record<string, Record<string, object>>;

  constructor(
    private readonly guild: Guild,
    private readonly files: Record<string, Upload> = {},
  ) {}

  user(text: string): string {
    const { user, ...member } = (this.guild.findMember(bare(text)) ?? this.guild.member(bare(text))).toJSON();
    this.#add("members", user.id, member);
    return this.#add("users", user.id, user);
  }

  role(text: string): string {
    const role = this.guild.role(bare(text));
    return this.#add("roles", role.id, role);
  }

  mentionable(text: string): string {
    const isRole = this.guild.roles.some(({ id, name }) => [id, name].includes(bare(text)));
    return isRole ? this.role(text) : this.user(text);
  }

  channel(text: string): string {
    const channel = this.guild.channels.find(({ id, name }) => [id, name].includes(bare(text)));
    if (!channel) throw new Error(`There is no channel ${text}.`);
    return this.#add("channels", channel.id, channel);
  }

  attachment(filename: string): string {
    const upload = this.files[filename];
    if (upload === undefined) throw new Error(`Give the contents of ${filename} in the option "files".`);
    const claimed = typeof upload === "string" || Buffer.isBuffer(upload) ? { data: upload } : upload;
    const data = Buffer.from(claimed.data);
    const id = freshId();
    const { origin, uploads } = this.guild.world;
    uploads.set(id, data);
    const expiry = (Math.floor(Date.now() / 1000) + A_DAY_IN_SECONDS).toString(16);
    const url = claimed.url ?? `${origin}/ephemeral-attachments/${id}/${encodeURIComponent(filename)}?ex=${expiry}`;
    const content_type = claimed.contentType ?? CONTENT_TYPES[extname(filename)];
    const size = claimed.size ?? data.length;
    return this.#add("attachments", id, { id, filename, size, content_type, url, proxy_url: url, ephemeral: true });
  }

  #add(kind: string, id: string, entry: object): string {
    this.resolved = { ...this.resolved, [kind]: { ...this.resolved?.[kind], [id]: entry } };
    return id;
  }
}
