import { gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { TASKS } from '@/server/app/tasks';
import { AssetStore } from '@/server/tenants/sources/asset-store';
import { woff2 } from '../support/fonts';
import { DEMO_ADMIN } from '../support/money';
import { bmp, flat, HEIC, mp4, noise } from '../support/pictures';
import { takeUp } from '../support/staff';
import { brand, startBrand, visitor } from '../support/visitor';

const DAY_MS = 24 * 60 * 60_000;
const svg = (inside) => `<svg xmlns="http://www.w3.org/2000/svg" width="10" height="10">${inside}</svg>`;
const png = (width = 64) => flat(width).png().toBuffer();

function withStudio(person) {
  const upload = (name, bytes, fields = {}) => {
    const form = new FormData();
    for (const [key, value] of Object.entries({ name, ...fields })) form.set(key, value);
    form.set('file', new Blob([bytes]), 'file');
    return person.call('uploadStudioFile', form);
  };
  const draft = async (files, site?) => {
    const { id, version } = (await person.call('createDraft', { site })).value;
    return person.call('saveDraft', { id, version, files });
  };
  return { ...person, upload, draft, keyOf: async (...file) => (await upload(...file)).value.key };
}

async function start(settings = {}, others = {}) {
  const server = await startBrand(settings, { other: brand('other'), ...others });
  const signIn = async (username = 'demoeditor', id = 'demo') => {
    const person = visitor(server, { host: `${id}.example` });
    await person.call('staffLogin', { ...DEMO_ADMIN, username });
    return withStudio(person);
  };
  const fetchFile = (key, id = 'demo', node = server) => node.get(`${id}.example`, `/brand/files/${key}`);
  return { ...server, signIn, fetchFile, editor: await signIn() };
}

test("a phone's photograph is stored upright and without its position, and every node serves it", async () => {
  const { editor, fetchFile, anotherNode, db } = await start();
  const photo = await noise(80, 40)
    .withExif({ IFD0: { Make: 'Pocketphone' }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '35/1 53/1 56/1' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  expect(photo.includes('Pocketphone')).toBe(true);

  const { value } = await editor.upload('IMG_0042.JPEG', photo);
  expect(value).toMatchObject({ key: expect.stringMatching(/^[\da-f]{24}\.jpg$/), width: 40, height: 80 });
  expect((await editor.upload('again.jpg', photo)).value).toEqual(value);
  expect((await editor.call('studioFile', { key: value.key })).value).toEqual(value);

  const served = await fetchFile(value.key, 'demo', await anotherNode());
  expect(await sharp(served.rawPayload).metadata()).toMatchObject({ width: 40, height: 80 });
  const stored = await new AssetStore(db).read(value.key);
  expect([stored.includes('Exif'), stored.includes('Pocketphone')]).toEqual([false, false]);
});

test('each kind of file gets the extension of what it really is, and a draft can use it', async () => {
  const { editor, db } = await start();
  const files = {
    '.png': ['really-a-png.jpg', await png()],
    '.svg': ['packed.svg', gzipSync(svg('<rect width="5" height="5"/>'))],
    '.mp4': ['clip.MP4', mp4()],
    '.woff2': ['Acme Sans.woff2', woff2()],
    '.vtt': ['clip.vtt', Buffer.from('\ufeffWEBVTT\r\n\r\n00:01.000 --> 00:02.000\r\nOlá', 'utf16le')],
  };
  const assets = {};
  for (const [extension, file] of Object.entries(files))
    assets[`assets/own${extension}`] = await editor.keyOf(...file);
  expect((await editor.draft(assets)).value).toMatchObject({ saved: true, draft: { problems: [] } });
  expect(await editor.keyOf('old.bmp', bmp())).toMatch(/\.png$/);
  expect((await new AssetStore(db).read(assets['assets/own.mp4'])).includes('+35.8989')).toBe(false);
});

test('a file that cannot be used is refused with its cause', async () => {
  const { editor } = await start();
  const jpeg = await noise(200, 200).jpeg().toBuffer();
  for (const [name, bytes, cause] of [
    ['IMG_1.HEIC', HEIC, 'This is a HEIC photo'],
    ['IMG_1.jpg', HEIC, 'This is a HEIC photo'],
    ['half.jpg', jpeg.subarray(0, jpeg.length / 2), 'damaged or cut off'],
    ['empty.png', '', 'The file is empty'],
    ['brief.png', '%PDF-1.7', 'a PDF'],
    ['page.svg', '<!doctype html><html><svg></svg></html>', 'a web page'],
    ['notes.docx', jpeg, 'A .docx file cannot be used here'],
    ['photo', jpeg, 'no ending'],
    ['clip.mp4', mp4().subarray(0, 100), 'cut off'],
    ['clip.vtt', '1\n00:00:01,000 --> 00:00:02,000\nHi', 'not SRT'],
    ['font.woff2', jpeg, 'font'],
    ['font.ttf', Buffer.alloc(6 * 2 ** 20), 'too large: 6 MB, and the limit is 5 MB'],
    ['huge.jpg', Buffer.alloc(25 * 2 ** 20 + 1), 'too large. The limit is 25 MB'],
  ]) {
    const { success, message } = await editor.upload(name, bytes);
    expect({ name, success, message }).toEqual({
      name,
      success: false,
      message: expect.stringContaining(cause),
    });
  }
  expect(await editor.outcome('uploadStudioFile', { name: 'a.png', file: ['text'] })).toBe('invalid_field');
});

test("a picture above a member's limit of 5 MB is taken", async () => {
  const { editor } = await start();
  const large = await flat(1500, 1400).png({ compressionLevel: 0 }).toBuffer();
  expect((await editor.upload('large.png', large)).value.bytes).toBeGreaterThan(6e6);
});

test('an SVG is served under a policy that lets it run and load nothing', async () => {
  const { editor, fetchFile, get } = await start();
  const key = await editor.keyOf('mark.png', svg('<script>document.title = "ran"</script>'));
  for (const { headers } of [
    await fetchFile(key),
    await get('demo.example', `/brand/files/${key}`, { range: 'bytes=0-' }),
  ]) {
    expect(headers['content-type']).toBe('image/svg+xml');
    expect(headers['content-security-policy']).toMatch(/^default-src 'none';.*; sandbox$/);
  }
});

test("only the Studio's roles upload, and no brand can use another's file", async () => {
  const server = await start();
  const { editor, signIn, fetchFile, player, db, clock } = server;
  const invitation = await TASKS.inviteStaff(db, {
    tenantId: 'demo',
    username: 'sam',
    role: 'support',
    nowMs: clock.now,
  });
  const support = withStudio(await takeUp(server, invitation.path));
  expect((await support.upload('a.png', await png())).status).toBe(403);
  expect((await withStudio(player).upload('a.png', await png())).status).toBe(401);
  expect((await editor.upload('a.png', await png(), { site: 'other' })).errorCode).toBe('site_unknown');

  const key = await editor.keyOf('a.png', await png());
  const rival = await signIn('demoeditor', 'other');
  expect((await fetchFile(key, 'other')).statusCode).toBe(404);
  expect((await rival.call('studioFile', { key })).status).toBe(404);
  expect((await rival.draft({ 'assets/a.png': key })).errorCode).toBe('asset_unknown');
});

test("a family's upload is served by each of its brands", async () => {
  const inFamily = { tenant: { extends: '_group' } };
  const server = await start(inFamily, { _group: { 'tenant.json': {} }, sister: brand('sister', inFamily) });
  const { db, clock, fetchFile } = server;
  const invitation = await TASKS.inviteStaff(db, {
    tenantId: '_group',
    username: 'robin',
    role: 'editor',
    nowMs: clock.now,
  });
  const key = await withStudio(await takeUp(server, invitation.path)).keyOf('a.png', await png(), {
    site: '_group',
  });
  const statuses = await Promise.all(
    ['demo', 'sister', 'other'].map(async (id) => (await fetchFile(key, id)).statusCode),
  );
  expect(statuses).toEqual([200, 200, 404]);
});

test('a brand stores no more than its bound, even with uploads at once', async () => {
  const { editor, signIn } = await start({ operations: { studio: { maxStorageMb: 1 } } });
  const files = await Promise.all(
    [1, 2, 3, 4].map((n) =>
      flat(360 + n, 360)
        .png({ compressionLevel: 0 })
        .toBuffer(),
    ),
  );
  const replies = await Promise.all(files.map((file) => editor.upload('a.png', file)));
  expect(replies.map(({ errorCode }) => errorCode ?? 'ok').sort()).toEqual([
    'ok',
    'ok',
    'storage_full',
    'storage_full',
  ]);
  expect(replies.find(({ success }) => !success).message).toContain('can store 1 MB');

  const [kept, refused] = [true, false].map(
    (wanted) => files[replies.findIndex(({ success }) => success === wanted)],
  );
  expect((await editor.upload('again.png', kept)).success).toBe(true);
  expect((await (await signIn('demoeditor', 'other')).upload('a.png', refused)).success).toBe(true);
});

test('an upload lasts while a draft names it, for good once published, and else for a week', async () => {
  const { editor, signIn, fetchFile, clock, runJobs, db, registry } = await start();
  const admin = await signIn('demoadmin');
  const keys = [];
  for (const width of [10, 11, 12, 13]) keys.push(await editor.keyOf('a.png', await png(width)));
  const [abandoned, drafted, published, shared] = keys;
  await editor.draft({ 'assets/drafted.png': drafted });
  const rival = await signIn('demoeditor', 'other');
  await rival.draft({ 'assets/shared.png': await rival.keyOf('a.png', await png(13)) });
  for (const key of [published, null]) {
    const { id, version } = (await admin.draft({ 'assets/published.png': key })).value.draft;
    expect(await admin.outcome('publishDraft', { id, version })).toBe('ok');
    await registry.reload('demo');
  }

  const after = async (days) => {
    clock.now += days * DAY_MS;
    await runJobs();
    const replies = [
      await fetchFile(abandoned),
      await fetchFile(drafted),
      await fetchFile(published),
      await fetchFile(shared, 'other'),
    ];
    return replies.map(({ statusCode }) => statusCode);
  };
  expect(await after(6)).toEqual([200, 200, 200, 200]);
  expect(await after(2)).toEqual([404, 200, 200, 200]);
  await expect(new AssetStore(db).read(abandoned)).rejects.toThrow('not in the database');
  await after(40);
  expect(await after(8)).toEqual([404, 200, 200, 200]);
  for (const key of [drafted, published, shared])
    expect(await new AssetStore(db).read(key)).toBeInstanceOf(Buffer);
});

test('the facts name the pictures that the catalogue holds, and the headings in each language', async () => {
  const files = {
    'assets/games/one.png': await png(),
    'assets/free.png': await png(20),
    'catalogue.csv': 'gameCode,name,gameType,vassalage,image\none,One,RNG,ACME,games/one.png\n',
  };
  const { editor } = await start({ files, tenant: { languages: ['en', 'de'] } });
  expect((await editor.call('studioFacts')).value).toMatchObject({
    gamePictures: ['games/one.png'],
    categories: ['/hot', '/rng'],
    headings: { 'footer.help': { en: 'Help', de: 'Hilfe' } },
  });
});
