import { useSyncExternalStore } from 'react';
import { local } from '@/client/runtime/storage';

export const HIDDEN_AMOUNT = '••••••';

const listeners = new Set<() => void>();

/** Holds the choice where the browser refuses storage. */
let unstored = false;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function isHidden(): boolean {
  return unstored || local.get('balanceHidden') === '1';
}

function toggle(): void {
  const hidden = !isHidden();
  local.set('balanceHidden', String(Number(hidden)));
  unstored = hidden && local.get('balanceHidden') === undefined;
  listeners.forEach((listener) => listener());
}

/** Whether the member has hidden their balance from onlookers, and how to change that. */
export function useHiddenBalance(): [hidden: boolean, toggle: () => void] {
  return [useSyncExternalStore(subscribe, isHidden), toggle];
}
