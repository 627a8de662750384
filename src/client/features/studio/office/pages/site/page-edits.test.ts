import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFINITIONS } from '@/server/app/definitions';
import { pathOfPageFile } from '@/shared/pages/page-files';
import { isSiteFile, withFiles } from '@/shared/site/site-files';
import { takenIn } from '../open-page';
import {
  addressFor,
  addressProblem,
  fileOfAddress,
  oldAddress,
  oldAddressProblem,
  typedAddress,
} from './addresses';
import { addPage, deletePage, linksTo, movePage } from './page-edits';

const SCHEMAS = { files: DEFINITIONS.files, page: DEFINITIONS.page };
const VIP = { file: 'pages/vip.json', address: '/vip' };
const SITE = {
  'pages/vip.json': { title: 'VIP', blocks: [{ type: 'image', link: '/vip#top' }] },
  'pages/other.json': {
    title: 'Other',
    blocks: [
      { type: 'columns', columns: [[{ type: 'hero', buttons: [{ label: 'Go', link: '/VIP/?a=$&' }] }]] },
      {
        type: 'richText',
        html: { de: '<a href="/vip">/vip</a> <a href="/vip-2">2</a> <a href="/vip#faq">3</a>' },
      },
    ],
  },
  'layout.json': {
    menus: {
      top: [
        { label: 'VIP', link: '/vip' },
        { entry: '...' },
        { label: 'More', items: [{ label: 'VIP', link: '/vip' }, { entry: 'help' }] },
      ],
    },
    redirects: [{ from: '/club', to: '/vip' }],
  },
};
const taken = takenIn(SITE);

test.each([
  ['Clube & Bônus!', '/clube-bonus'],
  ["Players' Straße", '/players-strasse'],
  ['โปรโมชั่น ใหม่', '/โปรโมชั่น-ใหม่'],
  ['VIP', '/vip-2'],
  ['Help', '/help-2'],
  ['Home', '/home-2'],
  ['Office', '/office-2'],
  ['★', '/'],
])('the title %s gives the address %s', (title, address) => {
  expect(addressFor(title, taken)).toBe(address);
});

test('an address that is offered or accepted has a file that leads back to it', () => {
  fc.assert(
    fc.property(
      fc.oneof(
        fc.string({ unit: 'grapheme', maxLength: 200 }),
        fc.stringMatching(/^(\/|index|\.|a|A| ){1,8}$/),
      ),
      (text) => {
        const offered = addressFor(text, taken);
        if (offered !== '/') expect(addressProblem(typedAddress(offered), taken)).toBeUndefined();
        const address = typedAddress(text);
        if (addressProblem(address, taken)) return;
        expect(pathOfPageFile(fileOfAddress(address))).toBe(address);
        expect(isSiteFile(fileOfAddress(address))).toBe(true);
      },
    ),
    { seed: 20, numRuns: 300 },
  );
});

test.each([
  ['', /Give the page an address/],
  ['a?b', /only letters/],
  ['../theme', /only letters/],
  ['x'.repeat(100), /100 characters/],
  ['Promotions/', /built-in/],
  ['wps/x', /built-in/],
  [' /VIP ', /Another page/],
])('the address "%s" is refused', (text, message) => {
  expect(addressProblem(typedAddress(text), taken)).toMatch(message);
});

test.each([
  ['https://acme.example/Summer.html?from=mail#top', '/summer.html', undefined],
  ['old/offer/', '/old/offer', undefined],
  ['https://acme.example', '/', /Type the address/],
  ['/old/*', '/old/*', /one address/],
  ['/help', '/help', /built-in/],
  ['vip', '/vip', /A page has/],
])('the old address %s is %s', (text, address, problem) => {
  expect(oldAddress(text)).toBe(address);
  expect(oldAddressProblem(address, taken)).toEqual(problem && expect.stringMatching(problem));
});

test('a page that moves takes its links along, each with its query and anchor', () => {
  const site = withFiles(
    SITE,
    movePage(SITE, SCHEMAS, VIP, { to: '/gold', redirects: true, updatesLinks: true }),
  );
  expect(site).not.toHaveProperty([VIP.file]);
  expect(linksTo('/vip', site, SCHEMAS)).toEqual([]);
  expect(site['pages/gold.json'].blocks[0].link).toBe('/gold#top');
  const [columns, text] = site['pages/other.json'].blocks;
  expect(columns.columns[0][0].buttons[0].link).toBe('/gold?a=$&');
  expect(text.html.de).toBe('<a href="/gold">/vip</a> <a href="/vip-2">2</a> <a href="/gold#faq">3</a>');
  expect(site['layout.json'].redirects).toEqual([
    { from: '/club', to: '/gold' },
    { from: '/vip', to: '/gold' },
  ]);
});

test('a page that takes the address of a redirect replaces it, so no loop is made', () => {
  const moved = movePage(SITE, SCHEMAS, VIP, { to: '/club', redirects: true, updatesLinks: false });
  expect(moved['layout.json'].redirects).toEqual([{ from: '/vip', to: '/club' }]);
  expect(moved).not.toHaveProperty(['pages/other.json']);
  expect(addPage(SITE, '/club', {})['layout.json']).not.toHaveProperty('redirects');
});

test('a deleted page leaves the menus, and its address can lead elsewhere', () => {
  const { 'layout.json': layout, ...rest } = deletePage(SITE, SCHEMAS, VIP, '/other');
  expect(rest).toEqual({ [VIP.file]: null });
  expect(layout.menus.top).toEqual([{ entry: '...' }, { label: 'More', items: [{ entry: 'help' }] }]);
  expect(layout.redirects.at(-1)).toEqual({ from: '/vip', to: '/other' });
});
