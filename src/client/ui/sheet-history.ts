import type { MouseEvent } from 'react';
import { flushSync } from 'react-dom';
import type { Navigator } from 'react-router-dom';

/*
 * While any sheet is open, the browser stands on one extra history entry: a copy of the page's own, marked `sheet`.
 * Back then steps onto the page's entry, which closes the top sheet. Both have the same address and key, so the page stays as it is.
 */

interface EntryState {
  sheet?: true;
  key?: string;
}

/** Should the browser ignore a step back, links must not wait for it for ever. */
const STEP_TIMEOUT_MS = 3000;

/** How to close each open sheet, the top one last. */
const sheets: (() => void)[] = [];

/** What waits for a step back that is under way. */
let waiting: (() => void)[] | undefined;

let stepTimer: ReturnType<typeof setTimeout> | undefined;

/** The page whose sheet entry the browser was last seen on. */
let coveredPage: string | undefined;

let isFollowing = false;

/** Another document is on its way, and a move in the history would cancel it. */
let isLeaving = false;

const entryState = (): EntryState | null => history.state as EntryState | null;

const currentPage = (): string => `${entryState()?.key} ${location.href}`;

const isOnSheetEntry = (): boolean => isFollowing && entryState()?.sheet === true;

/** A frame shares the tab's history, so a step back could also take a running game back to its launch address. */
const mayStepBack = (): boolean => isOnSheetEntry() && !document.querySelector('main iframe');

function finishStep(): void {
  const actions = waiting ?? [];
  clearTimeout(stepTimer);
  waiting = coveredPage = undefined;
  for (const action of actions) action();
}

/** Runs an action on the page's own entry. The browser takes a moment to get there. */
function offSheetEntry(action: () => void): void {
  if (waiting) return void waiting.push(action);
  if (!mayStepBack()) return action();
  waiting = [action];
  stepTimer = setTimeout(finishStep, STEP_TIMEOUT_MS);
  history.back();
}

function matchEntryToSheets(): void {
  if (isLeaving) return;
  if (waiting) return void waiting.push(matchSoon);
  if (sheets.length > 0 && !isOnSheetEntry()) history.pushState({ ...entryState(), sheet: true }, '');
  coveredPage = isOnSheetEntry() ? currentPage() : undefined;
  if (sheets.length === 0 && mayStepBack()) offSheetEntry(() => undefined);
}

/** Waits, so that a sheet which gives way to another hands its entry on. */
export function matchSoon(): void {
  queueMicrotask(matchEntryToSheets);
}

function onHistoryMove(): void {
  if (waiting) return finishStep();
  const hasLeftSheet = coveredPage === currentPage() && !isOnSheetEntry();
  const closeTop = sheets.at(-1);
  coveredPage = undefined;
  // The entry was left in place for a game's sake, and this Back was meant for the page.
  if (hasLeftSheet && !closeTop) return history.back();
  if (hasLeftSheet && closeTop) flushSync(closeTop);
  // Forward can reach the entry of a sheet that has closed. Any other move is the router's alone.
  if (hasLeftSheet || isOnSheetEntry()) matchSoon();
}

/** A new page takes the sheet's entry, and one that replaces the page takes the page's. */
function follow(router: Navigator): void {
  const [push, replace] = [router.push.bind(router), router.replace.bind(router)];
  router.push = (...move) => {
    if (waiting) waiting.push(() => push(...move));
    else (isOnSheetEntry() ? replace : push)(...move);
  };
  router.replace = (...move) => offSheetEntry(() => replace(...move));
  addEventListener('popstate', onHistoryMove);
  addEventListener('pageshow', () => {
    isLeaving = false;
    matchSoon();
  });
  isFollowing = true;
}

/** Has Back close a sheet, until the function that it returns is called. */
export function addSheet(router: Navigator, close: () => void): () => void {
  if (!isFollowing) follow(router);
  isLeaving = false;
  sheets.push(close);
  matchSoon();
  return () => {
    sheets.splice(sheets.indexOf(close), 1);
    matchSoon();
  };
}

/** For loading another document from inside a sheet, without leaving the sheet's entry behind. */
export function leaveSheets(load: () => void): void {
  offSheetEntry(() => {
    isLeaving = true;
    load();
  });
}

/** Does so for a plain link, such as one in a brand's text. */
export function followPlainLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  if (!link || !isOnSheetEntry() || !isPlainClick(event)) return;
  if (link.target || link.hasAttribute('download') || !link.protocol.startsWith('http')) return;
  if (link.hash && link.href.split('#')[0] === location.href.split('#')[0]) return;
  event.preventDefault();
  leaveSheets(() => location.assign(link.href));
}

/** A click that would load its link in this tab. */
export function isPlainClick({ defaultPrevented, altKey, ctrlKey, metaKey, shiftKey }: MouseEvent): boolean {
  return !(defaultPrevented || altKey || ctrlKey || metaKey || shiftKey);
}
