import { createStore, type StoreApi } from 'zustand';
import type { JsonPath } from '@/shared/tenant/findings';
import { type Audience, AUDIENCES } from '@/shared/tenant/gate';
import { type Mode, MODES } from '@/shared/theme/tokens';

const DEVICES = ['phone', 'tablet', 'desktop'] as const;

export type Device = (typeof DEVICES)[number];

/** Where the editor is, and how the canvas shows the site. */
export interface View {
  section: string;
  /** What is open in the section, in the section's own terms. */
  item?: string;
  /** The path, in its file, of the value that is selected or should get the focus. */
  field?: JsonPath;
  /** The path that the canvas shows. */
  page: string;
  device: Device;
  language: string;
  mode: Mode;
  persona: Audience;
}

export interface ViewState extends View {
  /** What was open in the section before this one. */
  left?: Pick<View, 'section' | 'item'>;
  /** Another section closes the item, and another item the field, unless they are given too. */
  setView: (changes: Partial<View>) => void;
}

function oneOf<T extends string>(choices: readonly T[], value: string | null): T | undefined {
  return choices.find((choice) => choice === value);
}

function readField(text: string | null): JsonPath | undefined {
  try {
    const path: unknown = JSON.parse(text ?? '');
    const isPath = Array.isArray(path) && path.every((step) => ['string', 'number'].includes(typeof step));
    return isPath ? (path as JsonPath) : undefined;
  } catch {
    return undefined;
  }
}

/** Whatever the address lacks, or has wrong, is as in `usual`. */
export function readView(query: URLSearchParams, usual: View, languages: readonly string[]): View {
  const page = query.get('page') ?? '';
  return {
    section: query.get('section') ?? usual.section,
    item: query.get('item') ?? undefined,
    field: readField(query.get('field')),
    page: /^\/(?!\/)[^\\\s]*$/.test(page) ? page : usual.page,
    device: oneOf(DEVICES, query.get('device')) ?? usual.device,
    language: oneOf(languages, query.get('language')) ?? usual.language,
    mode: oneOf(MODES, query.get('mode')) ?? usual.mode,
    persona: oneOf(AUDIENCES, query.get('persona')) ?? usual.persona,
  };
}

/** The parts of the address that differ from `usual`. */
export function writeView(view: View, usual: View): [string, string][] {
  const keys = ['section', 'item', 'field', 'page', 'device', 'language', 'mode', 'persona'] as const;
  return keys.flatMap((key): [string, string][] => {
    const value = view[key];
    if (value === undefined || value === usual[key]) return [];
    return [[key, typeof value === 'string' ? value : JSON.stringify(value)]];
  });
}

export function createViewStore(first: View): StoreApi<ViewState> {
  return createStore<ViewState>((set, get) => ({
    ...first,
    setView(changes) {
      const moves = (key: 'section' | 'item'): boolean => key in changes && changes[key] !== get()[key];
      set({
        ...(moves('section') && {
          left: { section: get().section, item: get().item },
          item: undefined,
          field: undefined,
        }),
        ...(moves('item') && { field: undefined }),
        ...changes,
      });
    },
  }));
}
