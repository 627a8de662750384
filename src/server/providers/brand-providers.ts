import type { BrandContext } from '@/server/platform/context';
import { Refusal } from '@/server/platform/http/refusal';
import { randomToken } from '@/server/platform/tokens';
import type { SocialService } from '@/shared/features/accounts/gates';
import { altchaBotCheck } from './bot-check/altcha';
import { turnstileBotCheck } from './bot-check/turnstile';
import {
  type BotCheck,
  type EmailSender,
  type PhoneTokenVerifier,
  ProviderError,
  type SmsSender,
  type SocialSignIn,
} from './contracts';
import { smtpEmail } from './email/smtp';
import { outboxSender } from './outbox/outbox';
import { firebasePhoneTokens } from './phone-token/firebase';
import { twilioSms } from './sms/twilio';
import { facebookSignIn } from './social/facebook';
import { googleSignIn } from './social/google';
import { sandboxSignIn } from './social/sandbox';

/** Undefined where the browser has the provider send the code. */
export function smsSenderFor(context: BrandContext): SmsSender | undefined {
  const { sms } = context.tenant.operations;
  if (sms?.provider === 'firebase') return undefined;
  return sms?.provider === 'twilio' ? twilioSms(sms) : outboxSender(context, 'sms');
}

export function phoneTokensFor({ tenant: { operations } }: BrandContext): PhoneTokenVerifier | undefined {
  return operations.sms?.provider === 'firebase' ? firebasePhoneTokens(operations.sms) : undefined;
}

export function emailSenderFor(context: BrandContext): EmailSender {
  const { email } = context.tenant.operations;
  return email?.provider === 'smtp' ? smtpEmail(email) : outboxSender(context, 'email');
}

export async function botCheckFor({ db, keys, tenant }: BrandContext): Promise<BotCheck | undefined> {
  const { botCheck } = tenant.operations;
  if (botCheck?.provider === 'none') return undefined;
  if (botCheck?.provider === 'turnstile') return turnstileBotCheck(botCheck);
  return altchaBotCheck(`${await keys.serverKey(db, 'altcha', randomToken)}:${tenant.id}`);
}

export function socialSignInFor({ tenant }: BrandContext, service: SocialService): SocialSignIn {
  const settings = tenant.operations[service];
  if (settings?.provider !== 'oauth') return sandboxSignIn(service);
  return service === 'google' ? googleSignIn(settings) : facebookSignIn(settings);
}

const OUTAGES = {
  quota: 'provider_quota',
  notEnabled: 'provider_not_enabled',
  unavailable: 'provider_unavailable',
} as const;

/** For work that can go on without a provider: its failure is logged, and gives undefined. */
export async function unlessFailing<T>(context: BrandContext, answer: Promise<T>): Promise<T | undefined> {
  try {
    return await answer;
  } catch (error) {
    if (!(error instanceof ProviderError)) throw error;
    return void context.warn(error.message);
  }
}

/** Turns a provider's failure into a refusal. `ifRejected` is for when what the visitor gave is at fault. */
export async function askProvider<T>(
  context: BrandContext,
  answer: Promise<T>,
  ifRejected: () => Refusal,
): Promise<T> {
  try {
    return await answer;
  } catch (error) {
    if (!(error instanceof ProviderError)) throw error;
    if (error.kind === 'rejected') throw ifRejected();
    context.warn(error.message);
    throw new Refusal(502, OUTAGES[error.kind]);
  }
}
