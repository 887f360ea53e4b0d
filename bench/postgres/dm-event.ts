// As large as a king's press, which comes with the whole sheet and its panel.
import { sheetView } from '../../src/views/sheet.ts';
import { Rules } from '../../test/support/rules.ts';

const rules = Rules.started(4);
rules.begin();
for (let count = 0; count < 10; count++) rules.say(rules.guesser, `blorb ${count}`);
const { content, rows, picture } = sheetView(rules.game, rules.game.turn!, rules.now);

export const DM_EVENT: any = {
  author: { id: '', username: 'King' },
  token: Buffer.from(crypto.getRandomValues(new Uint8Array(200))).toString('base64'),
  content,
  components: rows,
  attachments: [{ description: picture?.alt }],
};
