import { useEffect, useEffectEvent, useState } from 'react';
import type { ModalRequest } from './manifest';
import { useRuntime } from './runtime';
import { session } from './storage';
import { useHasMinimalChrome } from './use-chrome';

const POLL_MS = 250;

/** Opens a modal that the user did not ask for. It waits until no dialog or menu is open. */
export function usePopup(request: ModalRequest | undefined, onOpened?: () => void): void {
  const { store } = useRuntime();
  const openIfClear = useEffectEvent(() => {
    const { modal, member, openModal } = store.getState();
    // A page's own dialogs are not in the store.
    if (!request || modal || member?.forcedChange || document.querySelector('[role=dialog], [role=menu]'))
      return;
    onOpened?.();
    openModal(request);
  });
  const isWaiting = request !== undefined;
  useEffect(() => {
    if (!isWaiting) return;
    const timer = setInterval(() => openIfClear(), POLL_MS);
    return () => clearInterval(timer);
  }, [isWaiting]);
}

/** Opens each prompt once per tab, one after another. They wait while a campaign page is shown. */
export function usePromptsOnce(
  key: 'receiptsAsked' | 'contractsAsked',
  prompts: readonly [id: string, request: ModalRequest][],
): void {
  const [asked, setAsked] = useState(() => session.get(key) ?? '');
  const [id, request] = prompts.find(([each]) => !asked.split(' ').includes(each)) ?? [];
  const isMinimal = useHasMinimalChrome();
  usePopup(isMinimal ? undefined : request, () => {
    session.set(key, `${asked} ${id}`);
    setAsked(`${asked} ${id}`);
  });
}
