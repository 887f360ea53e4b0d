// Loaded into the measured bot, where it answers the benchmark's questions about the process.
import { createHook } from 'node:async_hooks';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';

// Node's own list leaves out the timers that don't keep the process alive. An idle HTTP connection's doesn't count.
const timers = new Set();
if (globalThis.gc) {
  createHook({
    init: (id, type) => type === 'Timeout' && !new Error().stack.includes('undici') && timers.add(id),
    destroy: (id) => timers.delete(id),
  }).enable();
}

// The gap between two samples is the hold and up to 1 ms more. The samples cost CPU, so they are taken only if asked for.
const delays = monitorEventLoopDelay({ resolution: 1 });
if (process.env.PROBE_HOLDS) delays.enable();

process.on('message', async () => {
  const longestHoldMs = delays.max / 1e6;
  delays.reset();
  // Native memory is freed a turn after its owner is collected.
  for (let round = 0; globalThis.gc && round < 3; round++) {
    globalThis.gc();
    await sleep(100);
  }
  const { heapUsed, rss } = process.memoryUsage();
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  const megabytes = (bytes) => bytes / 2 ** 20;
  process.send({
    heapMb: megabytes(heapUsed),
    residentMb: megabytes(rss),
    peakMb: megabytes(maxRSS * 1024),
    cpuMs: (userCPUTime + systemCPUTime) / 1000,
    longestHoldMs,
    timers: timers.size,
  });
});
process.on('disconnect', () => process.exit(1));
process.channel.unref();
