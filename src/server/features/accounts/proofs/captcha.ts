import { randomInt } from 'node:crypto';
import type { CallContext } from '@/server/platform/context';
import { Refusal } from '@/server/platform/http/refusal';
import { digest } from '@/server/platform/tokens';
import { cleanCode } from '@/shared/forms/typed-text';
import { issueTicket, spendTicket, ticketLifeMs } from '../store/tickets';
import { drawCaptcha } from './draw-captcha';

/** A PNG in base64. Digits only, because every keyboard has them. */
export async function issueCaptcha(context: CallContext): Promise<string> {
  const answer = String(randomInt(10_000, 100_000));
  const token = await issueTicket(context, 'captcha', { answerHash: digest(answer) });
  context.browser.setCookie('captcha', token, ticketLifeMs('captcha'));
  return (await drawCaptcha(answer)).toString('base64');
}

/** A picture allows one try, right or wrong. */
export async function verifyCaptcha(context: CallContext, typed = ''): Promise<void> {
  const answer = cleanCode(typed);
  const ticket = answer
    ? await spendTicket(context, 'captcha', context.browser.cookie('captcha') ?? '')
    : undefined;
  if (ticket?.answerHash === digest(answer)) return;
  throw new Refusal(400, answer ? 'captcha_wrong' : 'captcha_required', undefined, { captcha: true }).about(
    'captcha',
  );
}
