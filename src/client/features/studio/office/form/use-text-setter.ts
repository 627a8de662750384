import type { JsonPath } from '@/shared/tenant/findings';
import { shownValue } from '../state/site-values';
import { useStudioSession } from '../state/studio-context';
import { useView } from '../state/use-view';
import { withText } from './localised-value';

/**
 * Sets a value's text in the view's language. It reads the value anew, since an upload may finish long after its
 * field was drawn. A list's item is left blank, because to remove it would move the others.
 */
export function useTextSetter(file: string): (path: JsonPath, text: string | undefined) => void {
  const { info, draft } = useStudioSession();
  const { language } = useView();
  return (path, text) => {
    const { files, edit } = draft.getState();
    const value = withText(shownValue(files, info.defaults, file, path), language, info.languages, text);
    edit(file, path, value ?? (typeof path.at(-1) === 'number' ? '' : undefined), {
      coalesce: JSON.stringify([file, ...path, language]),
    });
  };
}
