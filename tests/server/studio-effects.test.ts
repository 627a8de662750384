import { expect, test } from 'vitest';
import { partsOf } from '@/client/app/office/parts-of';
import { blockerOf, flagStatesOf } from '@/client/features/studio/office/features/flag-choices';
import { outcomesOf } from '@/client/features/studio/office/features/switch-outcome';
import { TASKS } from '@/server/app/tasks';
import { FLAGS } from '@/shared/app/definitions';
import { DEMO_PASSWORD } from '@/shared/features/sandbox/demo-accounts';
import { effectLead } from '@/shared/support/effect-sentences';
import { gainsAndLosses } from '@/shared/support/gains-and-losses';
import { flag } from '../support/folders';
import { takeUp } from '../support/staff';
import { brand, startBrand, visitor } from '../support/visitor';

async function editorOf(server, host = 'demo.example') {
  const editor = visitor(server, { host });
  await editor.call('staffLogin', { username: 'demoeditor', password: DEMO_PASSWORD });
  return editor;
}

/** A draft with these files, and each brand's situations under it. */
async function situationsOf(staff, files, site) {
  const { id, version } = (await staff.call('createDraft', { site })).value;
  expect((await staff.call('saveDraft', { id, version, files })).value.saved).toBe(true);
  return { id, brands: (await staff.call('draftSituations', { id })).value };
}

const linesOf = ({ live, draft }) =>
  gainsAndLosses(live, draft, partsOf).flatMap((effect) =>
    effect.things.map((thing) => `${effectLead(effect)} ${thing}`),
  );

async function startEditing(settings) {
  const server = await startBrand(settings);
  const editor = await editorOf(server);
  const situations = async (files) => (await situationsOf(editor, files)).brands[0];
  return { server, editor, situations, lines: async (files) => linesOf(await situations(files)) };
}

const flags = (enabled) => ({ 'whitelabel.json': { enabled } });
const text = (html, more) => ({ type: 'richText', html, ...more });

test('flags and registration fields say who gains and loses what', async () => {
  const { situations, lines } = await startEditing();
  const { live, draft } = await situations(flags({ DIRECTREG3: false }));
  const effects = gainsAndLosses(live, draft, partsOf);
  expect(linesOf({ live, draft })[0]).toBe('Guests lose the Register button');
  expect(effects.flatMap(({ things }) => things).filter((thing) => thing.endsWith('field'))).toEqual([]);
  expect(await lines(flags({ DIVIDEND3: false }))).toContain('Agents lose the Dividends page');
  expect(await lines(flags({ FREEPLAY3: false }))).toEqual([
    'Guests lose the Trial button',
    'Trial accounts lose their sign-in',
  ]);
  const custom = [{ id: 'team', type: 'text', label: 'Your team' }];
  expect(await lines({ 'register.json': { custom } })).toEqual([
    'Guests and trial accounts gain the “Your team” field',
  ]);
  expect(await lines({ 'theme.json': { brand: '#123456' } })).toEqual([]);
});

test('pages, blocks and menu entries count when they come or go, and not when they move', async () => {
  const blocks = [text('One'), { type: 'faq', items: [{ question: 'Why?', answer: 'So.' }] }];
  const page = (more) => ({ 'pages/club.json': { title: 'Club', blocks, ...more } });
  const { editor, lines } = await startEditing({ files: page() });
  const menu = (top) => ({ 'layout.json': { menus: { top, phone: ['...'].map((entry) => ({ entry })) } } });
  const { defaults } = (await editor.call('studio')).value;

  expect(await lines({ 'layout.json': { landing: defaults['layout.json'].landing.toReversed() } })).toEqual(
    [],
  );
  expect(await lines(page({ title: 'Renamed', blocks: blocks.toReversed() }))).toEqual([]);
  expect(await lines(menu([{ entry: 'promotions' }, { entry: '...' }]))).toEqual([]);

  expect(await lines({ 'pages/club.json': null })).toEqual(['Everyone loses the Club page']);
  expect(await lines(page({ when: { audience: ['agent'] } }))).toEqual([
    'Guests, trial accounts and members lose the Club page',
  ]);
  expect(await lines(page({ blocks: [...blocks, text('Two')] }))).toEqual([
    'Everyone gains one Text block on the Club page',
  ]);
  expect(await lines({ 'pages/pt.json': { title: 'Olá', blocks, when: { languages: ['pt-BR'] } } })).toEqual([
    'Everyone gains the Olá page (in Portuguese (Brazil) only)',
  ]);
  expect(
    await lines(
      menu([{ label: 'Club', link: '/club' }, { entry: 'promotions', hidden: true }, { entry: '...' }]),
    ),
  ).toEqual(['Everyone loses “Promotions” in the top menu', 'Everyone gains “Club” in the top menu']);
});

test("a switch's outcome is what the server works out once it is pressed", async () => {
  const nested = [flag('WINNERS3', '1', flag('INBOX3', '1')), flag('PROMO3', '0')];
  const { editor, situations } = await startEditing({
    tenant: { jurisdiction: 'GB' },
    files: { 'whitelabel.json': nested },
  });
  const { jurisdiction } = (await editor.call('studio')).value;
  const written = (await editor.call('createDraft')).value.content.live['whitelabel.json'];
  const setting = { declared: FLAGS, forced: jurisdiction.forcedFlags, written };
  const { live } = await situations({});
  expect(flagStatesOf(setting)).toEqual(live.flagStates);
  expect([blockerOf(setting, 'VIP3'), blockerOf(setting, 'INBOX3')]).toEqual(['PROMO3', undefined]);

  const outcomeOf = outcomesOf(setting, live, partsOf);
  expect(outcomeOf('WINNERS3').followers).toEqual(['INBOX3']);
  expect(outcomeOf('USERNAMEREG3').warnings).toEqual([expect.stringContaining('no way to register')]);
  for (const id of ['WINNERS3', 'PROMO3', 'GAMELO3', 'REG3', 'DOWNLOAD3']) {
    const enabled = { ...written.enabled, [id]: !live.site.flags[id] };
    const { draft } = await situations({ 'whitelabel.json': { ...written, enabled } });
    expect(outcomeOf(id).effects, id).not.toEqual([]);
    expect(outcomeOf(id).effects, id).toEqual(gainsAndLosses(live, draft, partsOf));
  }
});

test("a family's draft is compared for each of its brands, and for no other", async () => {
  const tenant = { extends: '_group' };
  const server = await startBrand(
    { tenant },
    {
      _group: { 'tenant.json': {} },
      fjord: brand('fjord', { tenant, flags: { INBOX3: 1 } }),
      alone: brand('alone'),
    },
  );
  const invited = { tenantId: '_group', username: 'robin', role: 'editor', nowMs: server.clock.now };
  const robin = await takeUp(server, (await TASKS.inviteStaff(server.db, invited)).path);
  const { id, brands } = await situationsOf(robin, flags({ INBOX3: false }), '_group');
  expect(brands.map((each) => [each.id, linesOf(each).length > 0])).toEqual([
    ['demo', true],
    ['fjord', false],
  ]);
  expect((await robin.call('draftSituations', { id, brand: 'alone' })).value).toEqual([]);
  expect(await (await editorOf(server)).outcome('draftSituations', { id })).toBe('draft_unknown');

  const broken = await situationsOf(robin, { 'theme.json': { brand: 'no colour' } }, '_group');
  expect(broken.brands.map(({ draft }) => draft)).toEqual([undefined, undefined]);
});

test("the platform's wording is given for its languages and their varieties", async () => {
  const { editor } = await startEditing();
  const wording = async (language) => (await editor.call('platformWording', { language })).value;
  expect((await wording('de-AT'))['nav.home']).toBe((await wording('de'))['nav.home']);
  expect(Object.keys(await wording('de')).length).toBeGreaterThan(1000);
  expect([await wording('cs'), await wording('not a language')]).toEqual([{}, {}]);
});
