import { create } from 'zustand';
import type { JsonPath } from '@/shared/tenant/findings';
import type { StudioPage } from './open-page';

type PageDialog =
  | { kind: 'new'; address?: string }
  | { kind: 'redirect' }
  | { kind: 'duplicate' | 'move' | 'delete'; page: StudioPage };

/** What the outline, the canvas and the inspector share, and that has no place in the address. */
interface Editor {
  /** The key of the block under the pointer. */
  hovered?: string;
  /** The place that the palette is open for. */
  adding?: JsonPath;
  dialog?: PageDialog;
  /** For screen readers. The count makes a repeated sentence new. */
  said?: { text: string; count: number };
}

export const useEditor = create<Editor>(() => ({}));

export function announce(text: string): void {
  useEditor.setState(({ said }) => ({ said: { text, count: (said?.count ?? 0) + 1 } }));
}

/** Names an element that an action can send the focus to. */
export function focusTarget(name: string): object {
  return { 'data-pages-focus': name };
}

/** Focuses the first of these that takes it: on a narrow screen, only one column is shown. */
export function moveFocus(...names: string[]): void {
  for (const name of names) {
    const target = document.querySelector<HTMLElement>(`[data-pages-focus="${CSS.escape(name)}"]`);
    target?.focus();
    if (target && target === document.activeElement) return;
  }
}
