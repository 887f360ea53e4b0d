import type { QueueLimits } from '../../base/fair-queue.ts';
import type { InteractionContext } from './context.ts';

/** docs/reliability.md states the same figures. */
export const COSTLY_LIMITS: QueueLimits = { running: 4, waitingPerServer: 10, waiting: 200 };

/**
 * Runs a costly request when its server's turn comes, and tells the player if it never will. `request` is the same for
 * a repeat. Answer the interaction first, with `think` or `acknowledge`: the wait may pass Discord's 3 s.
 */
export async function whenServed<Value>(
  context: InteractionContext,
  request: string,
  task: () => Promise<Value>,
): Promise<Value | undefined> {
  const { interaction, bot } = context;
  const outcome = await bot.costlyRequests.run(context.requester.server, `${interaction.user.id} ${request}`, task);
  if (outcome.status === 'done') return outcome.value;
  if (outcome.status === 'full') await context.refuse({ code: 'queueFull' });
  // A control's message will show the newer answer, but a command has promised one of its own.
  else if (!interaction.isMessageComponent()) await context.refuse({ code: 'replaced' });
  return undefined;
}
