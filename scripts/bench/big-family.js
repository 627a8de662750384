import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import sharp from 'sharp';

const LANGUAGES = ['en', 'de', 'pt-BR'];

const PHOTOS = 12;

const PARAGRAPH =
  'Bonus funds must be wagered <strong>35 times</strong> within 30 days. Read the <a href="/help">full terms</a> before you join. ';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const translated = (text) => Object.fromEntries(LANGUAGES.map((tag) => [tag, `${text} (${tag})`]));

const htmlOf = (subject) => translated(`<h3>${subject}</h3><p>${PARAGRAPH.repeat(4)}</p>`);

/** As large as a designer's export, and as hard to compress as a photograph. */
export function photograph(index) {
  const noise = { type: 'gaussian', mean: 60 + index * 10, sigma: 12 };
  return sharp({ create: { width: 2400, height: 1350, channels: 3, background: '#000', noise } })
    .jpeg({ quality: 80 })
    .toBuffer();
}

/** Eight blocks, of which the first says `headline`. */
export function pageOf(index, headline) {
  const text = (part) => ({ type: 'richText', html: htmlOf(`Page ${index}, part ${part}`) });
  const picture = `<img src="photo${index % PHOTOS}.jpg" alt="A table">`;
  return {
    title: translated(`Page ${index}`),
    description: translated(`All about subject ${index}`),
    image: `photo${index % PHOTOS}.jpg`,
    blocks: [
      { type: 'richText', id: 'top', html: translated(`<h3>${headline}</h3>${picture}`) },
      { type: 'columns', columns: [[text(1)], [text(2)]] },
      ...times(3, (part) => text(part + 3)),
      { type: 'hotGames', style: { background: 'soft' } },
    ],
  };
}

/** Each file is put in place whole, as an editor saves it. */
export function writeFolder(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(`${path}.tmp`, isRaw ? content : JSON.stringify(content, null, 2));
    renameSync(`${path}.tmp`, path);
  }
}

/** An operator's shared material: 20 pages and 30 help articles in three languages, 12 photographs and 2,000 games. */
export async function bigFamily() {
  const photos = await Promise.all(times(PHOTOS, photograph));
  const games = times(2000, (index) => `game${index},Game ${index},STUDIO${index % 20},RNG`);
  return {
    'tenant.json': { formatVersion: 1, currency: 'EUR', timeZone: 'Europe/Malta', languages: LANGUAGES },
    'theme.json': { extends: 'midnight' },
    'theme.css': '[data-part="header"] { letter-spacing: 0.02em; }',
    'locales/en.json': { 'nav.home': 'Lobby' },
    'catalogue.csv': ['gameCode,name,vassalage,gameType', ...games].join('\n'),
    'content/banners.json': times(4, (index) => ({ image: `photo${index}.jpg`, alt: translated('A table') })),
    'content/help.json': times(30, (index) => ({
      id: `article${index}`,
      title: translated(`Question ${index}`),
      content: htmlOf(`Answer ${index}`),
    })),
    ...Object.fromEntries(times(20, (index) => [`pages/page${index}.json`, pageOf(index, 'Welcome')])),
    ...Object.fromEntries(photos.map((photo, index) => [`assets/photo${index}.jpg`, photo])),
  };
}

/** A brand with its own name, colour, logo and wording, that also changes one of the family's articles. */
export function brandOf(family, id, index) {
  return {
    'tenant.json': { extends: family, name: `Brand ${index}`, domains: [`${id}.example`] },
    'theme.json': { brand: `hsl(${index} 70% 50%)` },
    'locales/en.json': { 'nav.menu': `Menu ${index}` },
    'content/help.json': [{ id: 'article0', title: { en: `About brand ${index}` } }],
    'assets/logo.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="${100 + index}" height="40"/>`,
  };
}
