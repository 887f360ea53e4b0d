import { expect, test } from 'vitest';
import { Evening } from '../support/evening.ts';

test.each(['a channel', 'a DM'])('solo plays to the end in %s', async (place) => {
  const evening = await Evening.start();
  const [starter, passerBy] = evening.people(2);
  const table = evening.table([starter!], place === 'a DM' ? starter!.dm : evening.channel);
  const guesser = place === 'a DM' ? starter! : passerBy!;
  await table.run(starter!, 'crowns solo', { rounds: 2, deck: 'animals' });

  for (const strokes of [1, 3]) {
    await table.stageWith('The crowns appear');
    for (let shown = 0; shown <= strokes; shown++) {
      evening.clock.advance(4000);
      await table.stageWith(`worth ${15 - shown} points`);
    }
    const { answers } = evening.bot.tables.inChannel(table.channel.id)!.turn!.secret;
    expect(JSON.stringify([table.stage.content, table.stage.picture!.description])).not.toContain(answers[0]);
    await table.endingTurn(() => guesser.say(table.channel, answers[0]!));
  }
  expect((await table.closing()).content).toBe(`🏆 ${guesser.mention} wins!\n${guesser.mention} 26`);
});
