const DISCORD_EPOCH = 1_420_070_400_000;
const FOUNDING = Date.UTC(2024, 0, 1);

const snowflakeAt = (time: number) => BigInt(time - DISCORD_EPOCH) << 22n;

let latest = 0n;

/** An id that tells the real time, since a bot may read the age of a message or an interaction from it. */
export function freshId(): string {
  const now = snowflakeAt(Date.now());
  latest = now > latest ? now : latest + 1n;
  return String(latest);
}

/** Ids that are the same in every run, a millisecond apart so that successive guilds fall on successive shards. */
export function fixedIds(series: number): () => string {
  let count = 0;
  return () => String(snowflakeAt(FOUNDING + count++) + BigInt(series));
}

export const timeOf = (id: string) => new Date(Number(BigInt(id) >> 22n) + DISCORD_EPOCH).toISOString();

export const shardOf = (guildId: string, shardCount: number) => Number((BigInt(guildId) >> 22n) % BigInt(shardCount));
