import { expect } from 'vitest';
import { DEMO_PASSWORD } from '@/shared/features/sandbox/demo-accounts';
import { writeFolders } from './families';
import { identity } from './folders';
import { startServer } from './server';
import { visitor } from './visitor';

export const page = (title, blocks = []) => ({ title, blocks });
export const promotion = (id, title = id, more = {}) => ({
  id,
  type: 'special',
  title,
  summary: 'For everyone.',
  ...more,
});

/** A demo account of a sandbox server, signed in to a brand's back office. */
export async function staffAt(node, username = 'demoadmin', brand = 'demo') {
  const browser = visitor(node, { host: `${brand}.example` });
  const value = async (name, input) => {
    const reply = await browser.call(name, input);
    expect(reply.errorCode && `${name}: ${reply.message}`).toBeUndefined();
    return reply.value;
  };
  await value('staffLogin', { username, password: DEMO_PASSWORD });
  const save = async ({ id, version }, files, more) =>
    (await value('saveDraft', { id, version, files, ...more })).draft;
  /** `files` may be a function of the live site's. */
  const draft = async (files, site?) => {
    const made = await value('createDraft', { site });
    return save(made, typeof files === 'function' ? files(made.content.live) : files);
  };
  return {
    ...browser,
    value,
    save,
    draft,
    live: async (site?) => (await value('createDraft', { site })).content.live,
    publish: async (files, site?) => {
      const { id, version } = await draft(files, site);
      return (await value('publishDraft', { id, version })).revision;
    },
    history: async (site?) => (await value('siteHistory', site ? { site } : {})).content,
  };
}

/** A sandbox server with these folders, and the demo admin of the brand `demo`. */
export async function startStudio(files = {}, others = {}) {
  const server = await startServer(
    { demo: { 'tenant.json': identity('demo'), ...files }, ...others },
    { sandbox: true },
  );
  return {
    ...server,
    admin: await staffAt(server),
    served: (id = 'demo') => server.registry.byId(id),
    change: (name, changed) => (
      writeFolders({ [name]: changed }, server.directory),
      server.registry.reload(name)
    ),
  };
}
