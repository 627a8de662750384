import type { JsonPath } from '@/shared/tenant/findings';
import type { EditOptions } from './draft-types';
import { shownValue } from './site-values';
import { useDraft } from './use-draft';
import { useStudio } from './use-studio';

/** A value of the draft, or its default, and its setter. A draft may be half typed, so `T` is a hope and not a promise. */
export function useValue<T = unknown>(
  file: string,
  path: JsonPath = [],
): [value: T | undefined, setValue: (value: T | undefined, options?: EditOptions) => void] {
  const { defaults } = useStudio();
  const [value, edit] = useDraft(
    (draft) => [shownValue(draft.files, defaults, file, path), draft.edit] as const,
  );
  return [value as T | undefined, (next, options) => edit(file, path, next, options)];
}
