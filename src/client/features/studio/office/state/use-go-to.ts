import type { JsonPath } from '@/shared/tenant/findings';
import type { StudioSection } from '../studio-section';
import { useStudioSession } from './studio-context';

export function ownerOf(
  sections: readonly StudioSection[],
  file: string,
  path: JsonPath,
): StudioSection | undefined {
  return sections.find(({ owns }) => owns(file, path) !== undefined);
}

/** Gives the action that opens the place where a value is edited, or undefined if the Studio has none for it. */
export function useGoTo(): (file: string, path: JsonPath) => (() => void) | undefined {
  const { sections, view } = useStudioSession();
  return (file, field) => {
    const owner = ownerOf(sections, file, field);
    const item = owner?.owns(file, field) || undefined;
    return owner && (() => view.getState().setView({ section: owner.id, item, field }));
  };
}
