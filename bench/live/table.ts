// Six pages at one table. The king drags a stroke every two seconds, and somebody guesses in between.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import type { PageMessage, PageMove } from '../../src/live/protocol.ts';
import type { Channel, Person } from '../../src/playground/stand-in/stand-in.ts';

export const PAGES = 6;
export const STROKE_MS = 2000;
const DRAG = { motions: 15, gapMs: 33 };

/** The milliseconds from sending to each other page's receiving. */
export class Timings {
  readonly moveMs: number[] = [];
  readonly motionMs: number[] = [];
  strokes = 0;
  isOver = false;

  reset(): void {
    this.moveMs.length = 0;
    this.motionMs.length = 0;
    this.strokes = 0;
  }
}

/** Starts a game, and returns its players' tokens. The first is king. */
export async function startLiveGame(channel: Channel, players: Person[]): Promise<string[]> {
  const king = players[0]!;
  await (await king.command(channel, 'crowns play', { seconds: 600 })).answer();
  const tokens = [];
  for (const player of players) {
    if (player !== king) await (await player.command(channel, 'crowns join')).answer();
    const { content } = await (await player.command(channel, 'crowns live')).answer();
    tokens.push(/#(\w{40})/.exec(content)![1]!);
  }
  for (const command of ['crowns start', 'king ready']) await (await king.command(channel, command)).answer();
  return tokens;
}

export class LiveTable {
  private readonly sockets: WebSocket[] = [];
  private readonly strokeTimes: number[] = [];
  private readonly motionTimes: number[] = [];
  private lastId = 0;

  private gameId = '';

  constructor(private readonly timings: Timings) {}

  /** The king's page comes first. Without a token it is the bare relay's, which sends no views. */
  async open(url: URL, token?: string): Promise<void> {
    const socket = new WebSocket(url, { origin: url.origin });
    const isKing = this.sockets.push(socket) === 1;
    let [strokesSeen, motionsSeen, strokesShown] = [0, 0, 0];
    const viewed = new Promise<void>((resolve) =>
      socket.on('message', (data) => {
        const { type, view, move, motion, ok, code } = JSON.parse(String(data));
        if (type === 'result' && !ok) throw new Error(`A move was refused: ${code}`);
        if (view) {
          this.gameId = view.gameId;
          resolve();
        }
        if (isKing) return;
        const shown = view?.screen.scene.strokes.length ?? strokesShown;
        const now = performance.now();
        if (shown !== strokesShown || move?.type === 'draw')
          this.timings.moveMs.push(now - this.strokeTimes[strokesSeen++]!);
        if (motion?.kind === 'pen') this.timings.motionMs.push(now - this.motionTimes[motionsSeen++]!);
        strokesShown = shown;
      }),
    );
    await once(socket, 'open');
    if (!token) return;
    socket.send(JSON.stringify({ type: 'hello', token, pageId: 'benchmark' } satisfies PageMessage));
    await viewed;
  }

  async play(): Promise<void> {
    for (let round = 0; !this.timings.isOver; round++) {
      const next = sleep(STROKE_MS);
      for (let step = 0; step < DRAG.motions; step++) {
        this.motionTimes.push(performance.now());
        this.send(0, { type: 'motion', motion: { kind: 'pen', spots: [[step / 2, 5.25]] } });
        await sleep(DRAG.gapMs);
      }
      this.strokeTimes.push(performance.now());
      this.timings.strokes++;
      this.move(0, { type: 'draw', orders: round % 4 === 3 ? 'undo' : ['1-2', 'arc 1 2', 'ring 1'][round % 4]! });
      this.send(0, { type: 'motion', motion: { kind: 'lift' } });
      await sleep(STROKE_MS / 4);
      this.move(1 + (round % (PAGES - 1)), { type: 'guess', text: `xylophone ${round}` });
      await next;
    }
  }

  close(): void {
    for (const socket of this.sockets) socket.terminate();
  }

  private move(page: number, move: PageMove): void {
    this.send(page, { type: 'move', id: ++this.lastId, gameId: this.gameId, move });
  }

  private send(page: number, message: PageMessage): void {
    this.sockets[page]!.send(JSON.stringify(message));
  }
}
