import type { Random } from '../base/random.ts';
import type { Press } from '../drawing/panel.ts';
import type { Steer } from '../drawing/sketch.ts';
import type { Motif } from '../motifs/motif.ts';
import type { Team } from './game.ts';
import type { Settings } from './settings.ts';

export interface Actor {
  id: string;
  name: string;
  /** Has Manage Messages, and with it the host's rights. */
  isModerator: boolean;
}

/** A message that someone typed. The rules decide whether it is a guess, an order, a foul or just chat. */
export interface Chat {
  type: 'chat';
  text: string;
  at: number;
  messageId: string;
  isDm: boolean;
  isEdit: boolean;
}

/** What a player can do, by button, command or message. */
export type Move =
  | { type: 'join'; team: Team | null }
  | { type: 'configure'; changes: Partial<Settings> }
  | { type: 'kick'; playerId: string }
  | { type: 'leave' | 'start' | 'pause' | 'resume' | 'skip' | 'stop' }
  | { type: 'claim' | 'ready' | 'giveUp' | 'callFoul' | 'concede' | 'playOn' | 'sendSketch' }
  | { type: 'accept'; guess: { id: number } | { playerId: string } }
  | { type: 'draw'; orders: string }
  | { type: 'press'; press: Press }
  | { type: 'choose'; word: string }
  | { type: 'takeIdea'; index: number }
  | { type: 'trace'; path: string }
  | { type: 'steer'; steer: Steer }
  | { type: 'guess'; text: string; at: number }
  | Chat;

/** A control names the turn that it was made for, so that a stale one is refused. */
export type PlayerAction = Move & { actor: Actor; turn?: number };

export type SystemAction =
  /** One motif for a sheet, or an artist's ideas. */
  | { type: 'deal'; motifs: Motif[] }
  | { type: 'alarm' }
  /** The bot was down or deaf since then: the players get that time back. */
  | { type: 'outage'; since: number }
  | { type: 'channelLost' }
  /** A player has asked to be forgotten: they leave, and their id and name go from the game. */
  | { type: 'forget'; playerId: string };

export type Action = PlayerAction | SystemAction;

/** All that the rules learn from the outside world. */
export interface Moment {
  now: number;
  random: Random;
}
