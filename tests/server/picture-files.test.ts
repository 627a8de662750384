import { gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { originalOf, resizedCopyOf } from '@/server/features/brand/copies';
import { cleanImage } from '@/server/platform/clean-image';
import { load, problemsOf } from '../support/load';
import { bmp, flat, HEIC, ico, mp4, noise, ORANGE, pixelOf, WEBM, withChunk } from '../support/pictures';

const GPS = { IFD0: { Make: 'Phone maker' }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '35/1 53/1 56/1' } };

/** Within what lossy compression and a printer's inks change. */
function expectOrange(pixel, tolerance = 6) {
  expect(
    Math.max(...ORANGE.map((value, index) => Math.abs(value - pixel[index]))),
    String(pixel),
  ).toBeLessThanOrEqual(tolerance);
}

async function measured(name, bytes) {
  const { tenant, problems } = await load({ [`assets/${name}`]: bytes });
  expect(problems).toEqual([]);
  return tenant.pictures[tenant.assets[name.normalize('NFC')]];
}

describe('what a browser shows is read', () => {
  test.each([
    ['a progressive JPEG', 'a.jpg', () => flat().jpeg({ progressive: true }).toBuffer()],
    ['a CMYK JPEG', 'a.jpg', () => flat().withIccProfile('cmyk').jpeg().toBuffer(), 24],
    ['Display P3', 'a.jpg', () => flat().withIccProfile('p3').jpeg().toBuffer()],
    ['16 bits', 'a.png', () => flat().toColourspace('rgb16').png().toBuffer()],
    [
      '16 bits in Display P3',
      'a.png',
      async () =>
        sharp(await flat().withIccProfile('p3').png().toBuffer())
          .keepIccProfile()
          .toColourspace('rgb16')
          .png()
          .toBuffer(),
    ],
    [
      'an interlaced PNG with a palette',
      'a.png',
      () => flat().png({ progressive: true, palette: true }).toBuffer(),
    ],
    ['AVIF', 'a.avif', () => flat().avif().toBuffer()],
    ['WebP saved as .jpg', 'a.jpg', () => flat().webp().toBuffer()],
    ['TIFF saved as .png', 'a.png', () => flat().tiff().toBuffer()],
    ["a camera's name", 'IMG 0042 (1).JPG', () => flat().jpeg().toBuffer()],
    ["Windows' name for JPEG", 'a.jfif', () => flat().jpeg().toBuffer()],
    ['a name as macOS stores it', 'khuyến mãi.png'.normalize('NFD'), () => flat().png().toBuffer()],
    [
      'a video after the picture',
      'a.jpg',
      async () => Buffer.concat([await flat().jpeg().toBuffer(), mp4()]),
    ],
    [
      'stray bytes between segments',
      'a.jpg',
      async () => {
        const jpeg = await flat().jpeg().toBuffer();
        const at = jpeg.indexOf('ffc0', 0, 'hex');
        return Buffer.concat([jpeg.subarray(0, at), Buffer.alloc(3), jpeg.subarray(at)]);
      },
    ],
    ['BMP', 'a.bmp', () => bmp()],
    ['BMP of 32 bits', 'a.bmp', () => bmp(32)],
    ['ICO', 'a.ico', () => ico()],
    ['ICO that holds a PNG', 'a.ico', async () => ico(await flat(8, 8).png().toBuffer())],
  ])('%s', async (_kind, name, make, tolerance = 6) => {
    const bytes = await make();
    const { colour } = await measured(name, bytes);
    expectOrange([...Buffer.from(colour.slice(1), 'hex')], tolerance);
    const copy = await resizedCopyOf(bytes, 48);
    expect(copy.type).toBe('image/webp');
    expectOrange(await pixelOf(copy.body), tolerance);
    const original = await originalOf(name, bytes);
    const { format, space } = await sharp(original.body).metadata();
    expect([original.type, space]).toEqual([
      `image/${format.replace('heif', 'avif')}`,
      expect.stringContaining('rgb'),
    ]);
  });

  test('a photo is turned upright, and no copy says where it was taken', async () => {
    const photo = await flat(64, 32)
      .composite([
        { input: { create: { width: 32, height: 32, channels: 3, background: 'blue' } }, left: 32, top: 0 },
      ])
      .withExif(GPS)
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer();
    expect(photo.includes('Phone maker')).toBe(true);
    expect(await measured('a.jpg', photo)).toMatchObject({ width: 32, height: 64 });
    for (const { body } of [await originalOf('a.jpg', photo), await resizedCopyOf(photo, 96)]) {
      const { width, height, exif } = await sharp(body).metadata();
      expect([width, height, exif]).toEqual([32, 64, undefined]);
      expectOrange(await pixelOf(body, 28, 4));
    }
  });

  test('metadata after the pixels is not served either, and a clean file is sent as it is', async () => {
    const png = await flat().png().toBuffer();
    const tagged = withChunk(png, 'eXIf', Buffer.from('MM\0*Phone maker'), 'IEND');
    expect((await originalOf('a.png', tagged)).body.includes('Phone maker')).toBe(false);
    expect((await originalOf('a.png', png)).body).toEqual(png);
  });

  test('transparency is kept, and such a picture has no colour to show through it', async () => {
    const png = await flat(64, 32, 0.5).png().toBuffer();
    expect(await measured('a.png', png)).toEqual({ width: 64, height: 32 });
    expect((await pixelOf((await resizedCopyOf(png, 48)).body))[3]).toBeCloseTo(128, -1);
  });

  test.each(['gif', 'webp'])('an animated %s keeps moving', async (format) => {
    const bytes = await noise(96, 48, 3)
      .toFormat(format, { delay: [100, 200, 300] })
      .toBuffer();
    expect(await measured(`a.${format}`, bytes)).toMatchObject({ width: 96, height: 48 });
    const { body } = await resizedCopyOf(bytes, 48);
    expect(await sharp(body).metadata()).toMatchObject({
      width: 48,
      height: 24,
      pages: 3,
      delay: [100, 200, 300],
    });
  });

  test('an animated PNG is sent whole, since a copy would stand still', async () => {
    const bytes = withChunk(
      await flat().png().toBuffer(),
      'acTL',
      Buffer.from('0000000200000000', 'hex'),
      'IDAT',
    );
    expect(await resizedCopyOf(bytes, 48)).toEqual({ type: 'image/png', body: bytes });
  });

  test('so is an animated AVIF', async () => {
    const bytes = await flat().avif().toBuffer();
    bytes.write('avis', 8);
    expect(await measured('a.avif', bytes)).toMatchObject({ width: 64, height: 32 });
    expect(await resizedCopyOf(bytes, 48)).toEqual({ type: 'image/avif', body: bytes });
  });

  test("a member's photo of 108 megapixels is scaled down", async () => {
    const photo = await flat(12_000, 9000).jpeg({ optimiseCoding: false }).toBuffer();
    const { content } = await cleanImage(new Blob([photo]), 'images');
    expect(await sharp(content).metadata()).toMatchObject({ width: 2400, height: 1800 });
  });

  test('a photo of 48 megapixels', async () => {
    expect(
      await measured('a.jpg', await flat(8064, 6048).jpeg({ optimiseCoding: false }).toBuffer()),
    ).toMatchObject({ width: 8064 });
  });

  const XMLNS = 'xmlns="http://www.w3.org/2000/svg"';
  const svg = (attributes = XMLNS, more = '') =>
    `<svg ${attributes} viewBox="0 0 120 40"><title>Café</title><rect id="a" width="120" height="40" fill="rgb(${ORANGE.join()})"/>${more}</svg>`;

  test.each([
    ['copied out of a web page', svg('', '<use xlink:href="#a"/><desc>&nbsp;</desc>')],
    ['with a BOM and a line before its declaration', `\uFEFF\r\n<?xml version="1.0"?>${svg()}`],
    [
      'from Illustrator',
      `<?xml version="1.0" encoding="utf-8"?>\n<!-- An <svg> export -->\n<!DOCTYPE svg [<!ENTITY ns_svg "http://www.w3.org/2000/svg">]>${svg('xmlns="&ns_svg;"')}`,
    ],
    ['in Latin-1', Buffer.from(`<?xml version="1.0" encoding="iso-8859-1"?>${svg()}`, 'latin1')],
    ['in UTF-16', Buffer.from(`\uFEFF<?xml version="1.0" encoding="utf-16"?>${svg()}`, 'utf16le')],
    ['compressed', gzipSync(svg())],
    ['sized in percent', svg(`${XMLNS} width="100%" height="100%"`)],
    ['with no size', svg().replace(/viewBox="[^"]*"/, '')],
  ])('an SVG %s', async (_kind, content) => {
    expect(await measured('logo.svg', content)).toEqual({ width: 120, height: 40 });
    const { type, body } = await originalOf('logo.svg', Buffer.from(content));
    expect([type, body.toString()]).toEqual([
      'image/svg+xml',
      expect.stringMatching(/<svg [^>]*xmlns=.*Café/),
    ]);
    expectOrange(await pixelOf(body));
  });

  test.each([
    ['width="120" height="40"', 1920],
    ['', 2400],
  ])(
    'a photograph in an SVG, with the size [%s], is named and sent as a lighter copy',
    async (size, width) => {
      const photo = await flat(2400, 100).png({ compressionLevel: 0 }).toBuffer();
      const holding = (address) => svg(XMLNS, `<image href="${address}" ${size}/>`);
      const content = holding(`data:image/png;base64,${photo.toString('base64')}`);
      expect(await problemsOf({ 'assets/a.svg': content })).toEqual([
        expect.stringMatching(/^warning assets\/a.svg:1 .*photograph.*Export it as JPEG/),
      ]);
      const sent = (await originalOf('a.svg', Buffer.from(content))).body.toString();
      const [address, base64] = /data:image\/webp;base64,([^"]*)/.exec(sent);
      expect(sent).toBe(holding(address));
      const copy = Buffer.from(base64, 'base64');
      expect(await sharp(copy).metadata()).toMatchObject({ width });
      expectOrange(await pixelOf(copy));
    },
  );

  test('an SVG that links to a picture is warned of', async () => {
    expect(await problemsOf({ 'assets/a.svg': svg(XMLNS, '<image href="Links/photo.png"/>') })).toEqual([
      expect.stringMatching(/^warning assets\/a.svg:1 .*"Links\/photo.png"/),
    ]);
  });
});

describe.each([false, true])('a JPEG without its end marker (progressive: %s)', (progressive) => {
  const jpeg = () => noise(200, 150).withExif(GPS).jpeg({ progressive }).toBuffer();

  test.each([1, 2])('is read whole when it lacks %i bytes', async (lacking) => {
    const whole = await jpeg();
    const bytes = whole.subarray(0, -lacking);
    expect(await measured('a.jpg', bytes)).toMatchObject({ width: 200, height: 150 });
    for (const copyOf of [
      (file) => resizedCopyOf(file, 96),
      (file) => originalOf('a.jpg', file),
      (file) => cleanImage(new Blob([file]), 'images'),
    ])
      expect(await copyOf(bytes)).toEqual(await copyOf(whole));
  });

  test.each([10, 100, 1000, 8000])('is refused when it lacks %i', async (lacking) => {
    const bytes = (await jpeg()).subarray(0, -lacking);
    expect(await problemsOf({ 'assets/a.jpg': bytes })).toEqual([expect.stringMatching(/^error .*cut off/)]);
    await expect(cleanImage(new Blob([bytes]), 'images')).rejects.toThrow('image_unreadable');
  });
});

describe('what is damaged is named', () => {
  test.each(['png', 'jpeg', 'webp', 'gif', 'avif'])('a %s that is cut off', async (format) => {
    const bytes = await noise(200, 150)
      .toFormat(format, format === 'avif' ? { effort: 0 } : {})
      .toBuffer();
    for (const share of [0.5, 0.98])
      expect(
        await problemsOf({ [`assets/a.${format}`]: bytes.subarray(0, Math.floor(bytes.length * share)) }),
      ).toEqual([expect.stringMatching(/^error assets\/a\.\w+:1 .*cut off/)]);
  });

  test.each([
    ['a.png', '', /^error .*empty/],
    ['a.png', 'version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n', /^error .*git lfs pull/],
    ['a.jpg', HEIC, /^error .*HEIC.*Export it as JPEG/],
    ['a.HEIC', HEIC, /^warning .*Export it as JPEG/],
    ['a.png', '<!DOCTYPE html><html><svg></svg></html>', /^error .*web page/],
    ['a.svg', '%PDF-1.6', /^error .*PDF/],
    ['a.svg', '<svg viewBox="0 0 9 9"><rect width="9"', /^error .*cut off/],
    ['a.bmp', bmp().subarray(0, 100), /^error .*cut off/],
    ['a.ico', ico().subarray(0, 100), /^error .*cut off/],
    ['a.mp4', mp4().subarray(0, 200), /^warning .*cut off/],
    ['a.webm', WEBM.subarray(0, 30), /^warning .*cut off/],
    ['a.mp4', mp4('hvc1'), /^warning .*H\.264/],
    ['a.vtt', '1\n00:00:01,000 --> 00:00:02,000\nHello', /^warning .*WEBVTT/],
  ])('%s, case %#', async (name, content, message) => {
    expect(await problemsOf({ [`assets/${name}`]: content })).toEqual([expect.stringMatching(message)]);
  });

  test('a PNG whose line ends git has converted', async () => {
    const png = Buffer.from(
      (await noise(64, 64).png().toBuffer()).toString('latin1').replaceAll('\r\n', '\n'),
      'latin1',
    );
    expect(await problemsOf({ 'assets/a.png': png })).toEqual([expect.stringContaining('damaged')]);
  });
});
