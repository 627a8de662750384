import type { Query } from '@tanstack/react-query';
import { deepEqual } from 'fast-equals';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import type { LazyPart } from '@/client/runtime/manifest';
import { refetchQueries } from '@/client/runtime/refetch-queries';
import { createRuntime, RuntimeProvider } from '@/client/runtime/runtime';
import { endSession, setMember } from '@/client/runtime/session';
import { session } from '@/client/runtime/storage';
import type { SiteState } from '@/client/runtime/store';
import { ApiError } from '@/shared/api/api-error';
import { CANVAS_PATH, CANVAS_READY, CANVAS_UPDATED } from '@/shared/features/studio/canvas';
import type { AskSite, CanvasPage } from '@/shared/features/studio/canvas-page';
import type { SitePreview } from '@/shared/features/studio/endpoints/previews';
import type { PageData } from '@/shared/page-contract';
import type { Mode } from '@/shared/theme/tokens';
import { createTranslator, type Wording } from '@/shared/wording/translator';
import { ASSEMBLY } from '../features';
import { noAccountNote, NOTE_SELECTOR } from '../office/no-account-note';
import { Site } from '../site';
import { lookWriter } from './apply-look';
import { batchCalls } from './batch-calls';
import { canvasPage, confineNavigation, forgetLink } from './canvas-history';
import { leaveFocusOutside, showAddress } from './isolate';
import { withSteadyBlocks } from './steady-blocks';
import { pause, untilWhole } from './until-whole';

const hasFailed = ({ state }: Query): boolean => state.status === 'error' && !state.data;

/** Runs the site in the Studio's frame. */
export function startCanvas(page: PageData, element: HTMLElement): void {
  leaveFocusOutside();
  const root = createRoot(element, {
    // A page that needs a real account is refused, and says so itself.
    onCaughtError: (error) => void (error instanceof ApiError || console.error(error)),
  });
  const writeLook = lookWriter();
  let ask: AskSite;
  let needsLook = false;
  let latest: SitePreview | undefined;
  let chosenMode: Mode | undefined;
  let showsPopups = false;
  let heldOpen: SiteState['modal'];
  let failures = 0;
  let words: [language: string, Wording] | undefined;
  // Any of them may be added next. One that fails here fails again when it is drawn, and says so.
  const blocksLoaded = Promise.allSettled(
    Object.values(ASSEMBLY.blocks).map(({ Component }) => Component.load()),
  );

  const api = batchCalls(async (calls) => {
    const withLook = needsLook;
    needsLook = false;
    const reply = await ask(calls, withLook);
    if (withLook) latest = reply;
    return reply;
  });
  let runtime = { ...createRuntime(withSteadyBlocks(ASSEMBLY), api, page), noteFor: noAccountNote };
  const { queries, store } = runtime;
  store.setState({ sessionKnown: true });
  for (const group of ['guestPopups', 'memberPopups'] as const) session.set(group, 'closed');

  function applyMode(): void {
    const { mode, isModeLocked } = latest?.look ?? {};
    document.documentElement.dataset.mode = isModeLocked ? mode : (chosenMode ?? mode);
  }

  async function applyPopups(): Promise<void> {
    const popups = showsPopups ? (await api('announcements', { types: 'PU' })).popups : [];
    const { modal, openModal, closeModal } = store.getState();
    heldOpen = showsPopups && popups.length > 0 ? { modal: 'popups', props: { popups } } : undefined;
    if (heldOpen) openModal(heldOpen);
    else if (modal?.modal === 'popups') closeModal();
  }

  // The site closes its dialog when the page or the visitor changes. Only a person in the frame may close this one.
  store.subscribe(({ modal, openModal }, before) => {
    if (heldOpen && !modal && before.modal && !document.hasFocus()) openModal(heldOpen);
  });

  function draw(): void {
    flushSync(() =>
      root.render(
        <RuntimeProvider runtime={runtime}>
          <BrowserRouter basename={CANVAS_PATH}>
            <Site key={failures} />
          </BrowserRouter>
        </RuntimeProvider>,
      ),
    );
  }

  const canvas: CanvasPage = {
    async show(askNow, isSignedIn) {
      [ask, needsLook] = [askNow, true];
      forgetLink();
      queries.removeQueries({
        type: 'inactive',
        fetchStatus: 'idle',
        predicate: (query) => !hasFailed(query),
      });
      const [status, member] = await Promise.all([
        api('status', {}),
        // A brand without trial accounts takes that persona for a guest.
        isSignedIn ? api('memberInfo', {}).catch(() => undefined) : undefined,
        refetchQueries(queries, {}),
        applyPopups(),
        blocksLoaded,
      ]);
      const { look, shows } = latest ?? {};
      if (!look || !shows) throw new Error('The preview did not load.');

      queries.setQueryData(['status', {}], status);
      if (!deepEqual(member, store.getState().member)) {
        if (member) setMember(runtime, member);
        else endSession(runtime);
      }
      writeLook(look, status.info);
      applyMode();

      // An error screen stays until it is drawn anew, and this edit may have removed its cause.
      const isStuck = document.querySelector(`[role=alert] h1, ${NOTE_SELECTOR}`) !== null;
      if (isStuck) failures++;
      queries.removeQueries({ type: 'inactive', predicate: hasFailed });
      const isFirst = !words;
      const isReworded = !deepEqual(words, [look.language, look.wording]);
      if (isReworded) {
        words = [look.language, look.wording];
        runtime = { ...runtime, translator: createTranslator(...words, () => status.info.numbers) };
      }
      const Page = ASSEMBLY.findRoute(canvasPage(), status.info)?.Page as LazyPart<object> | undefined;
      if (isFirst) await Promise.allSettled([Page?.load()]);
      if (isReworded || isStuck) draw();

      await (isFirst ? untilWhole(queries) : pause(0));
      requestAnimationFrame(() => document.dispatchEvent(new Event(CANVAS_UPDATED)));
      return { viewer: store.getState().viewer, shows };
    },
    go(path) {
      // The registration page is a dialog over the home page, and must not follow to the next.
      if (store.getState().modal?.modal === 'register') store.getState().closeModal();
      if (path === canvasPage()) return;
      showAddress(CANVAS_PATH + path);
      scrollTo(0, 0);
    },
    setMode(mode) {
      chosenMode = mode;
      if (latest) applyMode();
    },
    setPopups(areOpen) {
      showsPopups = areOpen;
      if (latest) applyPopups().catch(() => undefined);
    },
  };

  confineNavigation(() => canvas.onNavigate?.({ page: canvasPage() }));
  frameElement?.dispatchEvent(new CustomEvent(CANVAS_READY, { detail: canvas }));
  // The site's language menu loads the page again, with its choice in the address.
  const language = new URLSearchParams(location.search).get('lang');
  if (language) canvas.onNavigate?.({ language });
}
