import { openDraft } from '@/client/features/studio/office/state/open-draft';
import { ApiError } from '@/shared/api/api-error';
import { changedFiles } from '@/shared/site/changes';
import { withFiles } from '@/shared/site/site-files';

export const WORDS = 'locales/en.json';

const INFO = { site: { id: 'brand' }, schemas: { files: {}, page: {} }, defaults: {} };

export const lost = () => new ApiError(0, 'network', 'No answer.');

/** What the draft calls promise and no more, so that thousands of orders of events take a second. */
export function modelServer(words, onWrite = () => {}) {
  const drafts = new Map();
  const server = { drafts, live: { [WORDS]: words } };
  const stateOf = ({ id, author, name, status, files, version, editors }, known) => {
    const edited = changedFiles(server.live, files);
    const content = known === `${version}` ? undefined : { live: server.live, edited };
    const summary = { id, site: 'brand', author, name, status, editors, changedFiles: Object.keys(edited) };
    return { ...summary, version: `${version}`, content, clashes: [], problems: [] };
  };
  const calls = {
    drafts: () => [...drafts.values()].filter(({ status }) => status === 'open').map((each) => stateOf(each)),
    draft: ({ id, version }) => stateOf(drafts.get(id), version),
    createDraft({ id }, author) {
      const blank = { name: '', status: 'open', files: server.live, version: 0, editors: [], saves: [] };
      if (!drafts.has(id)) drafts.set(id, { id, author, ...blank });
      return stateOf(drafts.get(id));
    },
    saveDraft({ id, version, saveId, files, name }, editor) {
      const draft = drafts.get(id);
      const saved = draft.saves.includes(saveId);
      if (saved || draft.status !== 'open' || version !== `${draft.version}`)
        return { saved, draft: stateOf(draft) };
      const after = withFiles(draft.files, files);
      onWrite(editor, draft.files[WORDS], after[WORDS]);
      Object.assign(draft, { files: after, name: name ?? draft.name, editors: [editor] });
      draft.saves.push(saveId);
      return { saved: true, draft: stateOf(draft, `${++draft.version}`) };
    },
  };
  return Object.assign(server, {
    answer: (name, input, username) => structuredClone(calls[name](input, username)),
    close(id, status) {
      const draft = Object.assign(drafts.get(id), { status });
      if (status === 'published') server.live = draft.files;
      draft.version++;
    },
  });
}

/** One person's browser. `send` carries each call. A reload cuts the old page off from the storage and the network. */
export function browserOf(username, send, info = INFO) {
  const items = new Map();
  let loads = 0;
  const browser = {
    username,
    items,
    now: () => browser.store.getState(),
    async load(wanted = {}) {
      const load = ++loads;
      const storage = () => {
        if (load !== loads) throw new Error('The page is gone');
        return {
          length: items.size,
          key: (index) => [...items.keys()][index],
          getItem: (key) => items.get(key),
          setItem: (key, value) => items.set(key, value),
          removeItem: (key) => items.delete(key),
        };
      };
      const api = async (name, input) => (load === loads ? send(name, input) : Promise.reject(lost()));
      browser.store = await openDraft({ api, info, username, storage }, wanted);
      return browser;
    },
  };
  return browser;
}
