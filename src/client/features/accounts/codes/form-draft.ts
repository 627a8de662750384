import { useEffect } from 'react';
import type { FormValues } from '@/client/runtime/forms/draft';
import { type Runtime, useRuntime } from '@/client/runtime/runtime';
import { session } from '@/client/runtime/storage';
import type { OpenModal } from '@/client/runtime/store';
import type { SiteInfo } from '@/shared/api/site-info';
import { checkGate } from '@/shared/tenant/gate';
import { reopenPrompt } from '../session/kept-prompt';
import { type CodePurpose, pendingCode } from './pending-codes';

const LIFE_MS = 30 * 60_000;

/** The names of what is never stored, among a form's values and a modal's props. */
const SECRET = /password$|^captcha$|^verificationCode$/i;

interface AwaitingForm {
  values: FormValues;
  tab?: string;
}

/** An open form that has asked for a code. A phone often reloads the tab while its owner reads the message. */
interface FormDraft extends AwaitingForm {
  purpose: CodePurpose;
  request?: OpenModal;
  path: string;
  memberId?: string;
  untilMs: number;
}

function readDraft(): FormDraft | undefined {
  try {
    const draft = JSON.parse(session.get('formDraft') ?? '') as FormDraft;
    return draft.untilMs > Date.now() ? draft : undefined;
  } catch {
    return undefined;
  }
}

/** What a form held before a reload. */
export function formDraft(purpose: CodePurpose): AwaitingForm | undefined {
  const draft = readDraft();
  return draft?.purpose === purpose ? draft : undefined;
}

/** That, or for a form that was closed and opened again, only where its code was sent. */
export function awaitingForm(purpose: CodePurpose): AwaitingForm | undefined {
  const pending = pendingCode(purpose);
  return formDraft(purpose) ?? (pending && { values: pending.to, tab: pending.tab });
}

/** Keeps a form for as long as it is on screen. A reload runs no clean-up, so only then does the draft outlast it. */
export function useFormDraft(purpose: CodePurpose, { values, tab }: AwaitingForm, hasAsked: boolean): void {
  const { store } = useRuntime();
  useEffect(() => {
    const { modal: request, member } = store.getState();
    const place = { path: location.pathname, memberId: member?.id, untilMs: Date.now() + LIFE_MS };
    const draft: FormDraft = { purpose, values, tab, request, ...place };
    const withoutSecrets = (name: string, value: unknown): unknown =>
      typeof value === 'string' && SECRET.test(name) ? undefined : value;
    if (hasAsked) session.set('formDraft', JSON.stringify(draft, withoutSecrets));
    return () => session.remove('formDraft');
  }, [store, purpose, values, tab, hasAsked]);
}

/** Opens the form that a reload closed, if the same person is on the same page. */
export function reopenForm(runtime: Runtime, site: SiteInfo): void {
  const { member, viewer, openModal } = runtime.store.getState();
  const mayOpen = (modal: OpenModal['modal']): boolean =>
    checkGate(runtime.assembly.modals[modal]?.gate, site, viewer).open;
  reopenPrompt(runtime, mayOpen);
  const { request, path, memberId } = readDraft() ?? {};
  const isSameVisit = path === location.pathname && memberId === member?.id;
  if (request && isSameVisit && mayOpen(request.modal)) openModal(request);
  // A form that is part of the page has no modal, and takes up its draft itself.
  else if (request ?? !isSameVisit) session.remove('formDraft');
}
