import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DEFINITIONS } from '@/server/app/definitions';
import { pullSite } from '@/server/tenants/pull/pull-site';
import { STILL_MS } from '@/server/tenants/serving/missing-files';
import { TenantRegistry } from '@/server/tenants/serving/registry';
import { RevisionStore } from '@/server/tenants/serving/revision-store';
import { seededRandom } from '@/shared/seeded-random';
import { brand, family, writeFolders } from '../support/families';
import { loadTenant } from '../support/load';
import { page, promotion, staffAt, startStudio } from '../support/publishing';

/** The model: a site is these values. The served one has whichever was last changed, in the folder or in the Studio. */
const CHOICES = {
  colour: ['#e11d48', '#1d4ed8', '#15803d', null],
  corners: [2, 8, null],
  first: ['One', 'Uno', null],
  second: ['Two', 'Due', null],
  vip: [true, false, null],
  winners: [true, false, null],
  home: ['Start', 'Lobby', null],
  about: ['About', 'Who we are', null],
  css: ['0.9', '0.8', null],
};

const given = (object) =>
  Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined));
const unlessEmpty = (object) => (Object.keys(given(object)).length > 0 ? given(object) : null);

/** As the Studio has them, with null for a file that is left out. */
function siteFilesOf(site) {
  const enabled = unlessEmpty({ VIP3: site.vip, WINNERS3: site.winners });
  const promotions = ['first', 'second'].flatMap((id) => (site[id] ? promotion(id, site[id]) : []));
  return {
    'theme.json': given({ brand: site.colour, cardRadius: site.corners, density: 'compact' }),
    'content/promotions.json': [promotion('always'), ...promotions],
    'whitelabel.json': { enabled: { INBOX3: true, ...enabled } },
    'locales/en.json': given({ 'nav.home': site.home, 'help.title': 'Help' }),
    'pages/about-us.json': site.about ? page(site.about) : null,
    'theme.css': site.css ? { own: `[data-part="header"] { opacity: ${site.css} }` } : null,
  };
}

function writeFolder(directory, name, site) {
  const files = siteFilesOf(site);
  const flags = Object.entries(files['whitelabel.json'].enabled).map(([modId, enabled]) => ({
    modId,
    enabled,
  }));
  const written = { ...files, 'whitelabel.json': flags, 'theme.css': files['theme.css']?.own };
  for (const [file, value] of Object.entries(written))
    if (value) writeFolders({ [name]: { [file]: value } }, directory);
    else rmSync(join(directory, name, file), { force: true });
}

function valuesOf({ files, wording, styleSheets }) {
  const titleOf = (id) => files['content/promotions.json'].find((each) => each.id === id)?.title;
  const flag = (id) => files['whitelabel.json'].find(({ modId }) => modId === id)?.enabled;
  return given({
    colour: files['theme.json'].brand,
    corners: files['theme.json'].cardRadius,
    first: titleOf('first'),
    second: titleOf('second'),
    vip: flag('VIP3'),
    winners: flag('WINNERS3'),
    home: wording.en['nav.home'],
    about: files['pages/about-us.json']?.title,
    css: /opacity: ?([\d.]+)/.exec(styleSheets?.join() ?? '')?.[1],
  });
}

const STEPS = 45;
const RUNS = [
  ['demo', 1],
  ['demo', 2],
  ['demo', 3],
  ['_group', 4],
  ['_group', 5],
];

test.each(RUNS)(
  'folder edits, publishes, rollbacks and pulls of %s agree with a simple model (seed %i)',
  async (site, seed) => {
    const random = seededRandom(`publishing ${seed}`);
    const someValues = () =>
      Object.fromEntries(
        [1, 2]
          .map(() => random.pick(Object.keys(CHOICES)))
          .map((key) => [key, random.pick(CHOICES[key]) ?? undefined]),
      );
    const server = await startStudio(
      site === 'demo' ? {} : brand('demo'),
      site === 'demo' ? {} : { _group: family() },
    );
    const { directory, db, clock, registry } = server;
    const signIn = () => staffAt(server, site === 'demo' ? 'demoadmin' : 'demoadmin@_group');
    let admin = await signIn();
    const loadFolder = async () => {
      await registry.reload(site);
      // A file that has gone counts as deleted once the folder has been still.
      clock.now += STILL_MS;
      await registry.reload('demo');
    };
    let [folder, served] = [{}, {}];
    writeFolder(directory, site, folder);
    await loadFolder();
    const past = [];

    const operations = {
      async editFolder() {
        for (const [key, value] of Object.entries(someValues()))
          if (folder[key] !== value)
            [folder, served] = [folder, served].map((each) => ({ ...each, [key]: value }));
        writeFolder(directory, site, folder);
        await loadFolder();
      },
      async publish() {
        const next = { ...served, ...someValues() };
        const draft = await admin.draft(siteFilesOf(next), site);
        if (draft.changedFiles.length > 0) await admin.value('publishDraft', draft);
        served = next;
      },
      async rollBack() {
        const { values, revision, brandRevision } = random.pick(past);
        expect(await admin.value('restoreRevision', { site, revision })).toEqual({ revision });
        expect(server.served().revision).toBe(brandRevision);
        served = values;
      },
      async pull() {
        const { revision } = server.served();
        const { published } = new RevisionStore(db, clock);
        await published.refresh();
        await pullSite(directory, site, { definitions: DEFINITIONS, published });
        expect((await loadTenant(join(directory, 'demo'))).tenant.revision).toBe(revision);
        await loadFolder();
        expect(server.served().revision).toBe(revision);
        folder = served;
      },
      async restart() {
        const restarted = new TenantRegistry(directory, {
          definitions: DEFINITIONS,
          store: new RevisionStore(db, clock),
          clock,
        });
        await restarted.loadAll();
        expect(restarted.byId('demo').revision).toBe(server.served().revision);
        admin = await signIn();
      },
    };

    const steps = [];
    for (let step = 0; step < STEPS; step++) {
      const [latest, earlier] = await admin.history(site);
      expect(latest.revision).not.toBe(earlier?.revision);
      if (site === 'demo') expect(latest.revision).toBe(server.served().revision);
      past.push({ values: served, revision: latest.revision, brandRevision: server.served().revision });

      steps.push(
        random.pick(['editFolder', 'editFolder', 'publish', 'publish', 'rollBack', 'pull', 'restart']),
      );
      await operations[steps.at(-1)]();
      await registry.followPublished();
      expect(valuesOf(server.served()), steps.join(', ')).toEqual(given(served));
      expect(registry.problemsOf('demo')).toEqual([]);
    }
  },
);
