import { expect, test } from 'vitest';
import { sheetsInLid } from '../../src/game/modes/coop.ts';
import { GRACE_MS } from '../../src/game/timing.ts';
import { actor, Rules } from '../support/rules.ts';

const join = { type: 'join', team: null } as const;
const MINUTE = 60_000;

test('a newcomer guesses at once, and is king once at the end', () => {
  const rules = Rules.started(2);
  rules.begin();
  rules.do('late', join);
  rules.say('late', rules.answer);
  rules.wait(500);
  expect(rules.last.taker?.playerId).toBe('late');
  expect(rules.playTurns('gggg')).toEqual(['p2', 'p1', 'p2', 'late']);
  expect(rules.winners).toEqual(['p1', 'p2', 'late']);
});

test('a leaver’s remaining turns are dropped, and the longest seated becomes host', () => {
  const rules = Rules.started(3);
  rules.playTurns('g');
  rules.do('p1', 'leave');
  expect(rules.game.hostId).toBe('p2');
  expect(rules.playTurns('gggg')).toEqual(['p2', 'p3', 'p2', 'p3']);
  expect(rules.winners).toEqual(['p2', 'p3']);
});

test.each([
  ['leaves', 'p2', { type: 'leave' }],
  ['is kicked', 'p1', { type: 'kick', playerId: 'p2' }],
  ['is skipped', 'p1', { type: 'skip' }],
] as const)('if the king %s, the turn counts for nobody', (_, who, move) => {
  const rules = Rules.started(4);
  rules.playTurns('l');
  rules.begin();
  rules.do(who, move);
  expect(sheetsInLid(rules.game)).toBe(1);
  expect(rules.king).toBe('p3');
});

test('a kicked player can’t come back to that game', () => {
  const rules = Rules.started(3);
  rules.do('p1', { type: 'kick', playerId: 'p3' });
  expect(rules.try('p3', join)).toBe('wasKicked');
});

test('a king who isn’t ready in 60 s is skipped, and the second time is unseated', () => {
  const rules = Rules.started(3);
  rules.wait(MINUTE);
  expect(rules.last.outcome).toBe('notReady');
  rules.playTurns('gg');
  rules.wait(MINUTE);
  expect(rules.game.players.map(({ id }) => id)).toEqual(['p2', 'p3']);
  expect(sheetsInLid(rules.game)).toBe(0);
});

test('a game in which no turn was played has no result', () => {
  const rules = Rules.started(4);
  rules.wait(4 * MINUTE);
  expect(rules.game.ending).toEqual({ kind: 'nothingPlayed' });
});

test.each([
  ['coop', 2],
  ['artist', 2],
  ['teams', 4],
] as const)('%s ends without a result below %i players', (mode, count) => {
  const rules = Rules.started(count, { mode });
  rules.do('p2', 'leave');
  expect(rules.game.ending).toEqual({ kind: 'tooFewPlayers' });
});

test('the host and moderators may start, pause, resume, skip, kick and stop, and nobody else', () => {
  for (const boss of [actor('p1'), actor('moderator', true)]) {
    const rules = new Rules(4);
    for (const move of ['start', 'pause', 'resume', 'skip', { type: 'kick', playerId: 'p4' }, 'stop'] as const) {
      expect(rules.try('p3', move)).toBe('notHost');
      rules.do(boss, move);
    }
    expect(rules.game.ending).toEqual({ kind: 'stopped' });
  }
});

test('a pause keeps the sand', () => {
  const rules = Rules.started(2);
  rules.begin();
  rules.wait(30_000);
  rules.do('p1', 'pause');
  rules.wait(600 * MINUTE);
  expect(rules.try('p1', { type: 'draw', orders: '1-2' })).toBe('paused');
  rules.do('p1', 'resume');
  expect(rules.game.deadline).toBe(rules.now + 60_000);
  rules.say('p2', rules.answer);
  rules.wait(500);
  expect(rules.last.taker?.afterMs).toBe(30_000);
});

test('a turn that opens during a pause gets its full minute after it', () => {
  const rules = Rules.started(3);
  rules.do('p1', 'pause');
  rules.wait(5 * MINUTE);
  rules.do('p1', 'skip');
  rules.wait(5 * MINUTE);
  rules.do('p1', 'resume');
  expect(rules.game.deadline).toBe(rules.now + MINUTE);
});

test('a guess that is accepted after a pause, or replayed after an outage, keeps its time', () => {
  const rules = Rules.started(2);
  rules.begin();
  rules.wait(10_000);
  rules.say('p2', 'moggy');
  rules.do('p1', 'pause');
  rules.wait(MINUTE);
  rules.do('p1', 'resume');
  rules.do('p1', { type: 'accept', guess: { playerId: 'p2' } });
  expect(rules.last.taker?.afterMs).toBe(10_000);

  rules.begin();
  rules.wait(30_000);
  rules.now += MINUTE;
  rules.act({ type: 'outage', since: rules.now - MINUTE });
  rules.say('p1', rules.answer, { at: rules.now - MINUTE });
  rules.wait(500);
  expect(rules.last.taker?.afterMs).toBe(30_000 - GRACE_MS);
});

test('a lobby closes after 10 idle minutes, and a paused game after 24 hours', () => {
  const lobby = new Rules(1);
  lobby.wait(9 * MINUTE);
  lobby.do('p2', join);
  lobby.wait(9 * MINUTE);
  lobby.say('p2', 'chat keeps nothing open');
  expect(lobby.game.phase).toBe('lobby');
  lobby.wait(MINUTE);
  expect(lobby.game.ending).toEqual({ kind: 'idleLobby' });

  const paused = Rules.started(2);
  paused.do('p1', 'pause');
  paused.wait(24 * 60 * MINUTE - 1);
  expect(paused.game.ending).toBeNull();
  paused.wait(1);
  expect(paused.game.ending).toEqual({ kind: 'pausedTooLong' });
});

test('a change of mode drops the options that it lacks, and a crowd can’t leave two teams', () => {
  const rules = new Rules(2, { mode: 'teams', rounds: 3, pen: 'team', ink: 5 });
  rules.do('p1', { type: 'configure', changes: { mode: 'coop' } });
  expect(rules.game.settings).toMatchObject({ rounds: null, pen: 'team', ink: 5 });
  expect(rules.try('p1', { type: 'configure', changes: { pencil: true } })).toBe('optionNotInMode');
  expect(new Rules(13, { mode: 'teams' }).try('p1', { type: 'configure', changes: { mode: 'coop' } })).toBe(
    'tooManyForMode',
  );
});

test('a forgotten player leaves no trace in the game, and the others keep their results', () => {
  const rules = Rules.started(3);
  rules.playTurns('gg');
  rules.begin();
  rules.say('p2', 'wrong');
  rules.act({ type: 'forget', playerId: 'p2' });
  expect(JSON.stringify(rules.game)).not.toContain('p2');
  expect(rules.game.history.map(({ outcome }) => outcome)).toEqual(['guessed', 'guessed']);
});
