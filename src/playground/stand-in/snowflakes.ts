const DISCORD_EPOCH = 1_420_070_400_000;
const DM_BIT = 1n << 21n;

let counter = 0n;

/** A new id that carries `time`, as discord.js reads a message's time from its id. */
export function snowflakeAt(time: number): string {
  if (!(time > DISCORD_EPOCH)) throw new RangeError(`A snowflake can't hold the time ${time}, which is before 2015.`);
  counter = (counter + 1n) % DM_BIT;
  return String((BigInt(Math.floor(time) - DISCORD_EPOCH) << 22n) | counter);
}

export function shardOf(guildId: string, shardCount: number): number {
  return Number((BigInt(guildId) >> 22n) % BigInt(shardCount));
}

export function snowflakeOnShard(time: number, shard: number, shardCount: number): string {
  if (shard >= shardCount) throw new RangeError(`Shard ${shard} needs the option shards: ${shard + 1} or more.`);
  const ahead = (shard - shardOf(snowflakeAt(time), shardCount) + shardCount) % shardCount;
  return snowflakeAt(time + ahead);
}

/** Derived from the person's id, so that a fixed person has a fixed DM channel. */
export function dmIdOf(personId: string): string {
  return String(BigInt(personId) ^ DM_BIT);
}
