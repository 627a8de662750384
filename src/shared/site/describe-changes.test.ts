import fc from 'fast-check';
import { deepEqual } from 'fast-equals';
import { expect, test } from 'vitest';
import { DEFINITIONS } from '@/server/app/definitions';
import { markWords } from './align';
import { describeChanges, groupChanges } from './describe-changes';
import { describePlace } from './describe-place';
import { describeValue } from './describe-value';
import { withFiles } from './site-files';

const vocabulary = {
  schemas: { files: DEFINITIONS.files, page: DEFINITIONS.page },
  flags: DEFINITIONS.flags,
  languages: ['en', 'de'],
  defaults: { 'layout.json': { landing: [{ type: 'banners' }, { type: 'winners' }] } },
};
const changes = (before, after) => describeChanges(vocabulary, before, after);
const sentences = (before, after) => changes(before, after).map(({ sentence }) => sentence);
const banners = (...list) => ({ 'content/banners.json': list });
const page = (...blocks) => ({ 'pages/vip.json': { title: 'VIP club', blocks } });
const [hero, text, faq] = [
  { type: 'hero', title: 'Join us' },
  { type: 'richText', html: '<p>Terms apply</p>' },
  { type: 'faq', items: [{ question: 'How?', answer: '<p>Ask</p>' }] },
];

test('a text is named by its item, field and language', () => {
  const welcome = (de) => banners({ title: { en: 'Welcome', de } });
  expect(sentences(welcome('50%'), welcome('500%'))).toEqual([
    'Banner "Welcome": heading (German) changed from "50%" to "500%"',
  ]);
  expect(sentences(banners({ title: 'Welcome' }), welcome('Hallo'))).toEqual([
    'Banner "Welcome": heading (German) changed from "Welcome" to "Hallo"',
  ]);
});

test('an edited banner is not taken for its removed neighbour', () => {
  const [first, second] = ['One', 'Two'].map((title) => ({ title, link: `/${title}`, text: title }));
  expect(sentences(banners(first, second), banners({ ...second, title: 'Second' }))).toEqual([
    'Banner "Second": heading changed from "Two" to "Second"',
    'Removed the banner "One"',
  ]);
});

test('pages and blocks are added, removed, moved and edited', () => {
  expect(sentences({}, page(hero))).toEqual(['Added the page "VIP club"']);
  expect(changes({}, page(hero))[0].after.text).toContain('"Join us"');
  expect(sentences(page(hero), {})).toEqual(['Removed the page "VIP club"']);
  expect(sentences(page(hero, text, faq), page(faq, hero, text))).toEqual([
    'Page "VIP club": moved the questions and answers block up',
  ]);
  expect(sentences(page(faq, hero, text), page(hero, text, faq))).toEqual([
    'Page "VIP club": moved the questions and answers block down',
  ]);
  const edited = { ...faq, items: [{ question: 'How?', answer: '<p>Call <b>us</b></p>' }] };
  expect(sentences(page(faq), page(edited))).toEqual([
    'Page "VIP club": questions and answers block › question "How?" › answer changed from "Ask" to "Call us"',
  ]);
});

test('a block that changes column has moved, and an undo puts it back without a copy', () => {
  const columns = (...lists) => ({ type: 'columns', columns: lists });
  const [outside, inside] = [page(hero, columns([text], [])), page(columns([text], [hero]))];
  for (const [live, edited, sentence] of [
    [outside, inside, 'moved the hero block "Join us" into columns block › column 2'],
    [inside, outside, 'moved the hero block "Join us" out of columns block › column 2'],
    [inside, page(columns([hero, text], [])), 'moved the hero block "Join us" into columns block › column 1'],
  ]) {
    expect(sentences(live, edited)).toEqual([`Page "VIP club": ${sentence}`]);
    expect(changes(live, edited)[0].undone()).toEqual(live['pages/vip.json']);
  }
  const [added, moved] = changes(page(hero), page(columns([], [hero])));
  expect([added.kind, moved.kind]).toEqual(['added', 'moved']);
  expect(moved.undone().blocks).toEqual([hero, columns([], [])]);
});

test('a menu entry that goes into a group has moved', () => {
  const [vip, help] = ['vip', 'help'].map((name) => ({ label: name, link: `/${name}` }));
  const menu = (...top) => ({ 'layout.json': { menus: { top } } });
  const [live, edited] = [
    menu(vip, { label: 'More', items: [help] }),
    menu({ label: 'More', items: [help, vip] }),
  ];
  expect(changes(live, edited).map(({ kind, undone }) => [kind, undone()])).toEqual([
    ['moved', live['layout.json']],
  ]);
});

test('HTML shows as text, with where its links lead', () => {
  const linked = (href, tag = 'b') => page({ ...text, html: `<a href="${href}"><${tag}>Pay</${tag}></a>` });
  expect(changes(linked('/a'), linked('https://b.example'))[0].after.text).toBe(
    '[link to https://b.example] Pay',
  );
  expect(sentences(linked('/a'), linked('/a', 'i'))[0]).toMatch(/has new formatting$/);
});

test('copying a default is no change, and undoing the last edit drops the copy', () => {
  const edited = { 'layout.json': { landing: [{ type: 'banners' }, { type: 'winners', limit: 3 }] } };
  const [only, ...others] = changes({}, edited);
  expect(others).toEqual([]);
  expect(only).toMatchObject({ group: 'Home page', path: ['landing', 1, 'limit'] });
  expect(only.undone()).toBeNull();
});

test('a menu that is left out has the built-in entries, and an undo writes no default', () => {
  const menus = { top: [{ entry: '...' }, { label: 'VIP', link: '/vip' }] };
  const edited = { 'layout.json': { header: 'banded', menus } };
  expect(sentences({}, { 'layout.json': { menus } })).toEqual(['Top menu: added the entry "VIP"']);
  expect(sentences({ 'layout.json': { menus } }, {})).toEqual(['Top menu: removed the entry "VIP"']);
  expect(changes({}, edited).map(({ undone }) => undone())).toEqual([{ header: 'banded' }, { menus }]);
});

test('an edited built-in article differs only where it was edited', () => {
  const file = 'content/help.json';
  const [terms, own] = ['terms', 'own'].map((id) => ({ id, title: id, content: '<p>Text</p>' }));
  const known = { ...vocabulary, builtInItems: { [file]: { key: 'id', items: [terms] } } };
  const found = describeChanges(known, {}, { [file]: [own, { ...terms, title: 'Rules' }] });
  expect(found.map(({ sentence }) => sentence)).toEqual([
    'Added the help topic "own"',
    'Help topic "Rules": heading changed from "terms" to "Rules"',
  ]);
  expect(found[1].undone()).toEqual([own]);
});

test("wording is compared with the platform's", () => {
  const own = { 'locales/en.json': { 'common.close': 'Shut' } };
  expect(changes({}, own)).toMatchObject([{ before: { text: 'Close' }, after: { text: 'Shut' } }]);
  expect(changes(own, {})).toMatchObject([{ before: { text: 'Shut' }, after: { text: 'Close' } }]);
});

test("a choice's options are given as players read them", () => {
  const asking = (...options) => ({
    'register.json': { custom: [{ id: 'team', label: 'Team', type: 'choice', options }] },
  });
  expect(changes({}, asking({ value: 'Ajax' }, { value: 'p', label: 'PSV' }))[0].after.text).toContain(
    'Option 1: "Ajax"; Option 2: "PSV"',
  );
  expect(changes(asking({ value: 'Ajx' }), asking({ value: 'Ajax' }))[0].summary).toMatch(/option "Ajax"$/);
});

test('right-to-left words are isolated from the sentence', () => {
  expect(sentences({}, banners({ title: 'مرحبا!' }))).toEqual(['Added the banner "\u2068مرحبا!\u2069"']);
});

test('flags, colours, pictures, wording and menus have their own words', () => {
  const menus = (...top) => ({ 'layout.json': { menus: { top } } });
  const before = { 'theme.json': { brand: '#112233' }, 'assets/a.png': '1.png', ...menus({ entry: 'help' }) };
  const after = {
    'theme.json': { brand: '#ff0000' },
    'assets/a.png': '2.png',
    'whitelabel.json': { enabled: { COMM3: false }, tree: [{ modId: 'COMM3' }] },
    'locales/de.json': { 'common.close': 'Zu' },
    ...menus({ entry: 'help' }, { label: 'VIP', link: '/vip' }),
  };
  expect(Object.fromEntries(groupChanges(changes(before, after)))).toMatchObject({
    'Pictures and files': [{ sentence: 'Replaced the file "a.png"', after: { url: '/brand/files/2.png' } }],
    'Top menu': [{ summary: 'Added the entry "VIP"' }],
    'Wording in German': [
      { sentence: 'Wording in German: the text for "Close" changed from the standard wording to "Zu"' },
    ],
    Theme: [{ before: { kind: 'colour', text: '#112233' } }],
    Features: [{ sentence: 'Switched off "Common features"' }],
  });
});

test("a clash's place and values are named by their items", () => {
  const file = 'content/help.json';
  const site = { [file]: ['a', 'b'].map((id) => ({ id, title: id.toUpperCase(), content: '' })) };
  expect(describePlace(vocabulary, site, { file, path: ['b', 'title', 'de'] })).toBe(
    'Help topic "B": heading (German)',
  );
  expect(describeValue(vocabulary, site, { file, path: ['b', 'content'] }, '<p>Hi</p>').text).toBe('Hi');
  expect(describeValue(vocabulary, site, { file, path: ['$order'] }, ['b', 'a']).text).toBe(
    'help topic "B", help topic "A"',
  );
});

test('any two pages differ in words, and undoing changes one at a time leads back', () => {
  const words = fc.constantFrom('a', 'b', 'c');
  const simple = fc.record(
    { type: fc.constantFrom('hero', 'cards'), title: words, text: words },
    { requiredKeys: ['type'] },
  );
  const columns = fc.record({
    type: fc.constant('columns'),
    columns: fc.array(fc.array(simple, { maxLength: 2 }), { minLength: 1, maxLength: 2 }),
  });
  const sites = fc
    .array(fc.oneof(simple, columns), { maxLength: 5 })
    .map((blocks) => JSON.parse(JSON.stringify(page(...blocks))));
  fc.assert(
    fc.property(sites, sites, fc.nat(), (live, edited, pick) => {
      let site = edited;
      for (let left = 60; left > 0 && !deepEqual(site, live); left--) {
        const found = changes(live, site);
        const { file, undone } = found[pick % found.length];
        site = withFiles(site, { [file]: undone() });
      }
      expect(site).toEqual(live);
    }),
    { seed: 20, numRuns: 300 },
  );
});

test('words that differ are marked, and in Chinese, characters', () => {
  const marked = (runs) => runs.filter(({ isMarked }) => isMarked).map((run) => run.text);
  const { before, after } = markWords('Get 50% more today', 'Get 500% more every single day');
  expect([marked(before), marked(after)]).toEqual([
    ['50%', 'today'],
    ['500%', 'every single day'],
  ]);
  expect(after.map((run) => run.text).join('')).toBe('Get 500% more every single day');
  expect(marked(markWords('欢迎新会员', '欢迎老会员').after)).toEqual(['老']);
});
