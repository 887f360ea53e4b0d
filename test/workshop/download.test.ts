import { expect, test } from 'vitest';
import { download } from '../../commands/workshop/download.ts';
import { readPack } from '../../src/motifs/read-pack.ts';
import { valueIn } from '../motifs/samples.ts';
import { serve, stall } from '../support/http.ts';

test('only the listed origins are asked, and no redirect is followed', async () => {
  const other = await serve((_, response) => response.end('other'));
  const { origin } = await serve(({ url }, response) =>
    url === '/file' ? response.end('file') : response.writeHead(302, { location: other.origin }).end(),
  );
  expect(`${valueIn(await download({ url: `${origin}/file` }, [origin]))}`).toBe('file');
  expect(await download({ url: other.origin }, [origin])).toMatchObject({ problem: { code: 'foreignFile' } });
  expect(await download({ url: `${origin}/moved` }, [origin])).toMatchObject({ problem: { code: 'downloadFailed' } });
  expect(other.asked).toEqual([]);
});

test('an expired link and a stalled download fail', async () => {
  const { origin } = await serve((request, response) =>
    request.url === '/expired' ? response.writeHead(404).end() : stall(request, response),
  );
  for (const path of ['expired', 'stalled']) {
    expect(await download({ url: `${origin}/${path}` }, [origin], 500)).toMatchObject({
      problem: { code: 'downloadFailed' },
    });
  }
});

test('a download that never ends is cut off at the limit, and refused as too large', async () => {
  const { origin } = await serve((_, response) => {
    const more = () => response.write(Buffer.alloc(2 ** 20, ' '));
    response.on('drain', more);
    more();
  });
  const bytes = valueIn(await download({ url: origin }, [origin]));
  expect(bytes.length).toBeLessThan(12 * 2 ** 20);
  expect(readPack(bytes)).toMatchObject({ problem: [{ code: 'fileTooLarge' }] });
});
