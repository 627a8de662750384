import { audienceOf, MEMBER_TYPE } from '../../../../shared/accounts/member-types';
import { cleanText } from '../../../../shared/registration/typed-text';
import { dateText } from '../../../platform/date-text';
import type { Handlers } from '../../../platform/http/feature';
import { Refusal } from '../../../platform/http/refusal';
import { readOutbox } from '../../../providers/outbox/outbox';
import { ensureDemoAccounts } from '../demo-accounts';
import { existingPhone, refusalFor, required, validField } from '../form-checks';
import { hashSecret } from '../proofs/passwords';
import { createMember, findByName } from '../store/members';
import { rememberPlace } from '../store/places';
import { openSession } from '../store/sessions';

const MAX_NAME_LENGTH = 255;

export const sandboxHandlers = {
  async sandboxMember({ role = 'member', facts = [], ...input }, context) {
    const account = cleanText(input.username);
    if (!account || account.length > MAX_NAME_LENGTH)
      throw refusalFor(context, { username: { key: 'pattern.any', values: { 0: `1–${MAX_NAME_LENGTH}` } } });
    for (const name of [account, input.upline]) await ensureDemoAccounts(context, name);
    const upline = input.upline ? await findByName(context, input.upline) : undefined;
    if (input.upline && (!upline || audienceOf(upline.type) === 'trial'))
      throw new Refusal(400, 'upline_unknown', { 0: input.upline }).about('upline');
    const verified = !facts.includes('unverified');
    const member = await createMember(context, {
      account,
      type: MEMBER_TYPE[role],
      origin: 'sandbox',
      passwordHash: await hashSecret(required(context, 'password', input.password)),
      paymentPasswordHash: input.paymentPassword ? await hashSecret(input.paymentPassword) : null,
      ...(input.email && { email: validField(context, 'email', input.email), emailVerified: verified }),
      ...(input.mobileNum && { phone: existingPhone(context, input), phoneVerified: verified }),
      uplineId: upline?.id,
    });
    await rememberPlace(context, member);
    return openSession(context, member, {
      provedAtMs: context.nowMs,
      firstLogin: facts.includes('firstLogin'),
    });
  },

  outbox: async (_input, context) =>
    (await readOutbox(context)).map(({ channel, to, subject, text, sentAtMs }) => ({
      channel,
      to,
      subject: subject ?? undefined,
      text,
      sentDateStr: dateText(sentAtMs, context),
    })),
} satisfies Partial<Handlers>;
