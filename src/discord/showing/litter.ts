import { routeTo } from '../pacing/courier.ts';
import { verdictOn } from '../pacing/failure.ts';
import type { Lane, Step } from '../pacing/pacer.ts';
import { LiveMessage } from './live-message.ts';
import type { Show } from './show.ts';

/** Deletes the stages that have been replaced. They are on record until then, so that no fault leaves a second board. */
export class Litter implements Lane {
  private readonly messages: LiveMessage[];

  constructor(private readonly show: Show) {
    this.messages = show.display.litter.map((id) => new LiveMessage(id, show.game.channelId, show.studio.clock));
  }

  add(message: LiveMessage): void {
    this.messages.push(message);
    this.show.display.litter.push(message.id);
    this.show.studio.pacer.wake(this);
  }

  nextStep(): Step | undefined {
    const { access, display, studio } = this.show;
    const [message] = this.messages;
    const address = message?.address;
    if (!message || !address || !access.isOpen) return undefined;
    const run = async (): Promise<void> => {
      try {
        await studio.courier.remove(address);
      } catch (error) {
        const verdict = verdictOn(error);
        if (verdict === 'deadToken' && 'token' in address) return message.dropToken(address);
        if (verdict !== 'messageGone' && access.judge(verdict, error) === 'later') return;
      }
      this.messages.shift();
      display.litter = display.litter.filter((id) => id !== message.id);
      await this.show.saveDisplay();
    };
    return { urgency: 'stroke', route: routeTo(address, 'delete'), run };
  }
}
