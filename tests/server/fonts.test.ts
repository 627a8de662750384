import { expect, test } from 'vitest';
import { themeCss } from '@/shared/theme/theme-css';
import { ttf, VARIABLE_FONT, woff, woff2 } from '../support/fonts';
import { load, problemsOf } from '../support/load';
import { startServer } from '../support/server';

/** The weight and style that each `@font-face` claims. */
async function facesOf(bodyFont, assets) {
  const files = Object.entries(assets).map(([name, bytes]) => [`assets/${name}`, bytes]);
  const { tenant, problems } = await load({ 'theme.json': { bodyFont }, ...Object.fromEntries(files) });
  expect(problems).toEqual([]);
  const css = themeCss(tenant.theme, tenant.fonts);
  return [...css.matchAll(/font-weight:([\d ]+);font-style:(\w+)/g)].map(
    ([, weight, style]) => `${weight} ${style}`,
  );
}

test.each([
  ['a.ttf', ttf(), '400 normal'],
  ['a.woff', woff({ weight: 700 }), '700 normal'],
  ['a.woff2', woff2({ weight: 300, italic: true }), '300 italic'],
  ['Misnamed.OTF', woff2({ weight: 7 }), '700 normal'],
  ['variable.woff2', VARIABLE_FONT, '200 700 normal'],
])(
  '%s claims only the weights that it has, so a browser can still make it bold',
  async (name, bytes, face) => {
    expect(await facesOf(name, { [name]: bytes })).toEqual([face]);
  },
);

test('a list gives a face for each file, and may correct what a file says', async () => {
  const assets = { 'r.woff2': woff2(), 'b.ttf': ttf({ weight: 700 }), 'x.woff': woff() };
  const list = ['r.woff2', 'b.ttf', { file: 'x.woff', weight: 900, style: 'italic' }];
  expect(await facesOf(list, assets)).toEqual(['400 normal', '700 normal', '900 italic']);
});

test.each([
  [['a.woff2', 'b.woff'], /^warning .*bodyFont\[1\]: an earlier file has the weight 400/],
  [['a.woff2', 'inter'], /^error .*Give a built-in font on its own/],
  [['a.wof2'], /^error .*neither a built-in font/],
])('the list %j is reported', async (bodyFont, message) => {
  const files = { 'theme.json': { bodyFont }, 'assets/a.woff2': woff2(), 'assets/b.woff': woff() };
  expect(await problemsOf(files)).toEqual([expect.stringMatching(message)]);
});

test.each([
  ['cut short', 'a.woff2', VARIABLE_FONT.subarray(0, -20), 'cut short'],
  ['cut short', 'a.ttf', ttf().subarray(0, -8), 'cut short'],
  ['sent as text', 'a.woff', Buffer.from(woff().toString()), 'The font|not a font'],
  ['overwritten in part', 'a.woff2', Buffer.from(VARIABLE_FONT).fill(0, 200, 900), 'damaged'],
  ['overwritten in part', 'a.ttf', ttf().fill(7, 174, 176), 'fails its checksum'],
  ['longer than it says', 'a.woff2', Buffer.concat([woff2(), Buffer.from('\n')]), 'bytes after its end'],
  ['an error page', 'a.woff2', '<!doctype html><title>Not found</title>', 'not a font'],
  ['a Git LFS pointer', 'a.woff2', 'version https://git-lfs.github.com/spec/v1\n', 'git lfs pull'],
])('a font that is %s is named (%s)', async (_fault, name, bytes, cause) => {
  expect(await problemsOf({ [`assets/${name}`]: bytes })).toEqual([
    expect.stringMatching(new RegExp(`^warning assets/${name}:1 .*(${cause})`)),
  ]);
});

test('a desktop font that nothing uses is not published, and leaves the revision as it is', async () => {
  const [plain, withFont] = [await load({}), await load({ 'assets/print.ttf': ttf() })];
  expect(withFont.tenant.revision).toBe(plain.tenant.revision);
  expect(withFont.brandFiles.size).toBe(0);
});

test('a page preloads the regular face, and each file is served as a font', async () => {
  const { get } = await startServer({
    demo: {
      'theme.json': { bodyFont: ['r.woff2', 'b.ttf'] },
      'assets/r.woff2': woff2(),
      'assets/b.ttf': ttf({ weight: 700 }),
    },
  });
  const { body } = await get('demo.example');
  const urls = [...body.matchAll(/'Brand body';src:url\("(.*?)"/g)].map(([, url]) => url);
  const replies = await Promise.all(urls.map((url) => get('demo.example', url)));
  expect(replies.map(({ headers }) => headers['content-type'])).toEqual(['font/woff2', 'font/ttf']);
  expect(urls.map((url) => body.includes(`crossorigin="" href="${url}"`))).toEqual([true, false]);
});
