import { expect, test, vi } from 'vitest';
import { Alarm } from '../../src/base/alarm.ts';
import { systemClock } from '../../src/base/clock.ts';

test('an alarm keeps its timer while its time stays, and can be set to that time again once it has rung', () => {
  const [timers, rung] = [new Map<number, () => void>(), [] as number[]];
  const at = vi.fn((time: number, ring: () => void) => {
    timers.set(time, ring);
    return () => void timers.delete(time);
  });
  const alarm = new Alarm({ ...systemClock, at }, (time) => rung.push(time));
  for (const time of [1, 2, 2]) alarm.set(time);
  expect([[...timers.keys()], at.mock.calls.length]).toEqual([[2], 2]);

  timers.get(2)!();
  alarm.set(2);
  expect([rung, at.mock.calls.length]).toEqual([[2], 3]);
  alarm.set(undefined);
  expect(timers.size).toBe(0);
});
