import { useEffect, useEffectEvent } from 'react';
import { useRuntime } from '@/client/runtime/runtime';
import { useCanvasDocument } from '../preview/canvas-document';
import { useStudioSession } from '../state/studio-context';
import { DEVICE_OPTIONS } from './view-controls';

const TYPED_IN =
  'textarea, [contenteditable="true"], input:not([type="checkbox"], [type="radio"], [type="range"])';

/** Such as 'Mod+Shift+Z'. With Alt a Mac types another character, so the key then goes by its place. */
function keysOf({ ctrlKey, metaKey, altKey, shiftKey, key, code }: KeyboardEvent): string {
  const name = altKey ? code.replace('Digit', '') : key.toUpperCase();
  const held = [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shiftKey && name !== '/' && 'Shift'];
  return [...held, name].filter(Boolean).join('+');
}

export function useShortcuts(showList: () => void): void {
  const { draft, view, sections } = useStudioSession();
  const canvas = useCanvasDocument();
  const { showToast } = useRuntime().store.getState();

  const stepSection = (by: number): void => {
    const ids = sections.filter(({ group }) => group).map(({ id }) => id);
    const { section, setView } = view.getState();
    setView({ section: ids.at((ids.indexOf(section) + by) % ids.length) });
  };

  const actionOf = useEffectEvent((keys: string, isTyping: boolean, editsDraft: boolean) => {
    const { undo, redo, flush } = draft.getState();
    const save = (): void =>
      void flush().then(
        () => showToast('Saved. Drafts also save themselves.'),
        ({ message }: Error) => showToast(message),
      );
    const devices = DEVICE_OPTIONS.map(({ value: device }, index): [string, () => void] => [
      `Alt+${index + 1}`,
      () => view.getState().setView({ device }),
    ]);
    const actions: Partial<Record<string, () => void>> = {
      'Mod+S': save,
      'Mod+/': showList,
      'Alt+PageUp': () => stepSection(-1),
      'Alt+PageDown': () => stepSection(1),
      ...(editsDraft && { 'Mod+Z': undo, 'Mod+Shift+Z': redo, 'Mod+Y': redo }),
      ...(!isTyping && Object.fromEntries(devices)),
    };
    return actions[keys];
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // A box whose typing does not reach the draft, such as a search, keeps the browser's own undo.
    let ownBox: EventTarget | null = null;
    let filesBefore = draft.getState().files;
    const onKey = (event: KeyboardEvent): void => {
      const target = event.target as Element;
      if (event.defaultPrevented || !event.key || target.closest('[role="dialog"]')) return;
      const action = actionOf(keysOf(event), target.matches(TYPED_IN), target !== ownBox);
      if (!action) return;
      event.preventDefault();
      action();
    };
    const afterInput = ({ target }: Event): void => {
      ownBox = filesBefore === draft.getState().files ? target : null;
    };
    addEventListener('input', () => (filesBefore = draft.getState().files), { signal, capture: true });
    addEventListener('input', afterInput, { signal });
    addEventListener('keydown', onKey, { signal });
    canvas?.defaultView?.addEventListener('keydown', onKey, { signal });
    return () => listening.abort();
  }, [draft, canvas]);
}
