import { type MouseEvent, type RefObject, useEffect, useRef } from 'react';
import type { JsonPath } from '@/shared/tenant/findings';
import { useStudioSession } from '../state/studio-context';
import { useView } from '../state/use-view';
import { isInside } from './field-props';
import { hasStartingWords } from './new-value';

const keyOf = (file: string, path: JsonPath): string => JSON.stringify([file, ...path]);

/** Lets the view find a value's field. */
export function fieldMarker(file: string, path: JsonPath): { 'data-field': string } {
  return { 'data-field': keyOf(file, path) };
}

/** In the order of preference. */
const CONTROLS = [
  'textarea, input:not([type="file"], [type="color"], [aria-hidden]), select, [contenteditable]',
  '[data-fold-body] button',
  'button:enabled:not([tabindex="-1"], [data-tool])',
  'button:enabled:not([data-tool])',
];

function focusIn(field: Element): HTMLElement | undefined {
  const control = CONTROLS.map((selector) => field.querySelector<HTMLElement>(selector)).find(Boolean);
  control?.focus({ preventScroll: true });
  if (control instanceof HTMLInputElement && hasStartingWords(control.value)) control.select();
  return control ?? undefined;
}

/** For a button of a field that is gone once it has been pressed, and would take the focus with it. */
export function thenFocusField(action: () => void): (event: MouseEvent) => void {
  return ({ currentTarget }) => {
    const field = currentTarget.closest('[data-field]');
    action();
    requestAnimationFrame(() => field && focusIn(field));
  };
}

/** The field of a value, or of the nearest one around it. */
function fieldAt(
  form: HTMLElement,
  file: string,
  path: JsonPath,
  leastDepth: number,
): HTMLElement | undefined {
  if (path.length < leastDepth) return undefined;
  const fields = [...form.querySelectorAll<HTMLElement>('[data-field]')];
  return (
    fields.find(({ dataset }) => dataset.field === keyOf(file, path)) ??
    fieldAt(form, file, path.slice(0, -1), leastDepth)
  );
}

/** Scrolls to the view's field and focuses it, if it is in the form at `path` that gets this ref. */
export function useFieldFocus(file: string, path: JsonPath): RefObject<HTMLDivElement | null> {
  const form = useRef<HTMLDivElement>(null);
  const { field, setView } = useView();
  const { languages } = useStudioSession().info;
  const depth = path.length + 1;
  const wanted = field && field.length >= depth && isInside(field, path) ? field : undefined;

  useEffect(() => {
    if (!wanted) return undefined;
    let frame = 0;
    const focus = (): void => {
      const found = form.current && fieldAt(form.current, file, wanted, depth);
      if (found?.querySelector('[aria-busy="true"]')) return void (frame = requestAnimationFrame(focus));
      if (!found) return;
      const language = found.dataset.localised && languages.find((tag) => tag === wanted.at(-1));
      if (language && found.dataset.field !== keyOf(file, wanted)) setView({ language });
      (focusIn(found) ?? found).scrollIntoView({ block: 'center' });
    };
    // A closing menu hands the focus back to its button first.
    const timer = setTimeout(() => (frame = requestAnimationFrame(focus)));
    return () => {
      clearTimeout(timer);
      cancelAnimationFrame(frame);
    };
  }, [wanted, file, depth, languages, setView]);
  return form;
}
