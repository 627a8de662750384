import { useState } from 'react';
import type { Problems } from '@/shared/forms/problem';
import { type Draft, edited, failed, type FormState, type FormValues } from './draft';
import { throwIfAny } from './failure';

interface Options {
  initial?: FormValues;
  check?: (values: FormValues) => Problems;
  send: (values: FormValues) => Promise<unknown>;
}

/** For a form with one step: check it, then send it. */
export function useForm({ initial = {}, check, send }: Options): FormState {
  const [draft, setDraft] = useState<Draft>({ values: initial });
  const [busy, setBusy] = useState(false);
  const fail: FormState['fail'] = (error) => setDraft((current) => failed(current, error));
  const attempt = async (): Promise<void> => {
    throwIfAny(check?.(draft.values) ?? {});
    setDraft(({ values }) => ({ values }));
    setBusy(true);
    await send(draft.values).finally(() => setBusy(false));
  };
  return {
    ...draft,
    busy,
    fail,
    change: (name, value) => setDraft((current) => edited(current, name, value)),
    submit: () => void (busy || attempt().catch(fail)),
  };
}
