import { expect, test } from 'vitest';
import { seededRandom } from '@/shared/seeded-random';
import { brand, family, writeFolders } from '../support/families';
import { identity } from '../support/folders';
import { pullingIn } from '../support/pulling';

const ROUNDS = 12;

const svg = (size) =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} 9"><rect width="9" height="9" fill="#777"/></svg>`,
  );

const FULL = {
  'theme.json': '// top\n{\n  "brand": "#0EA5E9", // ours\n  "mode": "Dark",\n  "accent": "#e11d48",\n}\n',
  'theme.css': '[data-part="button"] { opacity: 0.9 }\n',
  'layout.json': `// top
{ "landing": ["notices", { "type": "hotGames", "title": "Hot" }, /* last */ "winners"],
  "menus": { "top": [{ "label": { "EN": "VIP", "pt-br": "Clube" }, "link": "/help" }, "promotions", "..."] },
  "redirects": [{ "from": "/a", "to": "/help" }, { "from": "/b", "to": "/hot" }] }`,
  'whitelabel.json': `// top
[ { "modId": "PROMO3", "enabled": "1", "childrenNodes": [{ "modId": "raffle3", "enabled": "no" }] }
, { "modId": "DOWNLOAD3", "enabled": 0 }
, { "modId": "REG3", "enabled": true } ]`,
  'content/help.json': `// top\r\n{"$schema": "x", "items": [\r\n\t{"id": "one", "title": "One", "content": "<p>1</p>"}, // first\r\n\t// second\r\n\t{"id": "two", "title": {"en": "Two", "pt-BR": "Dois"}, "content": "<p>2</p>"},\r\n\t{"id": "three", "title": "Three", "content": "<p>3</p>"}\r\n]}`,
  'pages/vip.json': `// top
{
    "title": "Cafe\u0301", "noindex": "yes", "description": null,
    "blocks": [
        { "type": "faq", "items": { "question": "Why?", "answer": "<p>So.</p>" } },
        { "type": "columns", "columns": [[{ "type": "richText", "html": "<p>a</p>" }], ["winners"]] }
    ]
}`,
  'locales/EN.json': Buffer.from('\uFEFF// top\r\n{ "nav": { "home": "Start" } }', 'utf16le'),
  'assets/logo.svg': svg(20),
  'assets/spare.svg': svg(21),
};

const OVERRIDES = {
  'theme.json': '// top\n{ "brand": "#123456", "$unset": "accent" }',
  'whitelabel.json': '// top\n{ "modId": "RAFFLE3", "enabled": "on" }',
  'content/help.json':
    '// top\n[{ "id": "four", "title": "4", "content": "<p>4</p>" }, { "id": "two", "title": { "pt-br": "2" } }]',
  'pages/vip.json': '// top\n{ "title": { "pt-BR": "Clube" } }',
  'locales/en.json': '// top\n{ "help.title": "Ask us" }',
  'theme.css': '[data-part="card"] { opacity: 0.8 }\n',
};

function containersIn(value) {
  return value && typeof value === 'object' ? [value, ...Object.values(value).flatMap(containersIn)] : [];
}

/** One edit of any kind. Some make the site invalid, and those rounds are not published. */
function mutate(files, random, upload) {
  const word = `w${Math.floor(random.between(0, 1000))}`;
  const setIn = (object, key, value) =>
    void (value === undefined ? Reflect.deleteProperty(object, key) : (object[key] = value));
  const maybe = (...values) => random.pick([...values.map((value) => [value]), []])[0];
  const json = Object.keys(files).filter((file) => !/^(assets|locales|whitelabel|theme\.css)/.test(file));
  const inside = () => {
    const part = random.pick([{}, ...json.flatMap((file) => containersIn(files[file]))]);
    const key = random.pick(Object.keys(part).length > 0 ? Object.keys(part) : ['0']);
    if (Array.isArray(part)) {
      const copy = structuredClone(part[key]);
      return random.pick([
        () => part.splice(0, Infinity, ...random.shuffle(part)),
        () => part.splice(Number(key), 1),
        () =>
          copy &&
          part.splice(
            Number(key),
            0,
            Object.assign(copy, copy.id && { id: word }, copy.from && { from: `/${word}` }),
          ),
      ])();
    }
    if (['title', 'label', 'question'].includes(key))
      part[key] = random.pick([word, { en: word }, { '*': word, 'pt-BR': 'Olá' }]);
    else if (typeof part[key] === 'boolean') setIn(part, key, maybe(!part[key]));
    else if (['brand', 'accent'].includes(key)) setIn(part, key, maybe('#336699', '#996633'));
    else if (['en', 'pt-BR', '*'].includes(key)) setIn(part, key, maybe(word));
    else if (!['id', 'type', 'from', 'to', 'content', 'html', 'link', 'entry', 'answer'].includes(key))
      setIn(part, key, undefined);
  };
  const flagId = random.pick(['PROMO3', 'RAFFLE3', 'DOWNLOAD3', 'REG3', 'INFOPAGES3', 'AGENTPOLICY3']);
  random.pick([
    ...Array(6).fill(inside),
    () => setIn((files['whitelabel.json'] ??= { enabled: {} }).enabled, flagId, maybe(true, false)),
    () =>
      setIn(
        (files['locales/en.json'] ??= {}),
        random.pick(['nav.home', 'help.title', 'common.close']),
        maybe(word),
      ),
    () => setIn((files['theme.css'] ??= {}), random.pick(['own', 'own', 'inherited']), undefined),
    () => ((files['theme.css'] ??= {}).own = `[data-part="chip"] { opacity: 0.${word.slice(1)} }\n`),
    () =>
      setIn(
        files,
        random.pick(['assets/spare.svg', 'assets/logo.svg', 'assets/a/b.svg']),
        maybe(upload(svg(word.slice(1)), 'x.svg')),
      ),
    () =>
      setIn(
        files,
        random.pick(['pages/vip.json', 'pages/a/b.json']),
        maybe({ title: word, blocks: [{ type: 'winners' }] }),
      ),
    () => ((files['theme.json'] ??= {}).accent = '#224466'),
  ])();
}

test.each([
  ['a brand with no family', 'solo', 'solo'],
  ['a brand of a family', 'demo', 'demo'],
  ['a family', '_group', 'demo'],
])(
  'pulling whatever is published for %s keeps the revision and the files’ manner',
  async (_what, site, id) => {
    let pulled = 0;
    for (const seed of [1, 2]) {
      const random = seededRandom(`${site} ${seed}`);
      const folders = {
        solo: { 'tenant.json': identity('solo'), ...FULL },
        _group: family(FULL),
        demo: brand('demo', OVERRIDES),
      };
      const { publications, publish, upload, pull, served, alone, read } = pullingIn(writeFolders(folders));
      expect((await alone(id)).problems.filter(({ severity }) => severity === 'error')).toEqual([]);
      const untouched = new Set(
        Object.keys(folders[site]).filter((file) => /(?<!^tenant)\.json$/.test(file)),
      );
      for (let round = 0; round < ROUNDS; round++) {
        const about = `seed ${seed}, round ${round}`;
        await publish(site, (files) => [0, 1, 2].forEach(() => mutate(files, random, upload)));
        const { tenant } = await served(id);
        if (!tenant) continue;
        const { files } = await pull(site).catch((error) =>
          expect.fail(`${about}: ${error.message}\n${JSON.stringify(publications.get(site).changes)}`),
        );
        pulled += Number(files.length > 0);
        const after = await alone(id);
        expect([after.tenant?.revision, (await served(id)).tenant?.revision], about).toEqual(
          Array(2).fill(tenant.revision),
        );
        if (site === id)
          expect(
            after.problems.filter(({ message }) => message.includes('$unset')),
            about,
          ).toEqual([]);
        expect((await pull(site)).files, about).toEqual([]);
        for (const { file, change } of files) if (change === 'removed') untouched.delete(file);
        for (const file of untouched) {
          const was = folders[site][file];
          const [before, now] = [was, read(`${site}/${file}`, null)].map((text) =>
            text.toString(Buffer.isBuffer(was) ? 'utf16le' : 'utf8'),
          );
          expect(now.split('\n')[0], `${about}, ${file}`).toBe(before.split('\n')[0]);
          expect(now, `${about}, ${file}`).not.toMatch(before.includes('\r') ? /(?<!\r)\n/ : /\r/);
        }
      }
    }
    expect(pulled).toBeGreaterThan(ROUNDS / 2);
  },
);
