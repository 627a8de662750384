import { forgetRegisterAnswer } from '@/server/features/protection/public';
import { type CallContext, inTransaction } from '@/server/platform/context';
import { dateText } from '@/server/platform/date-text';
import type { Handlers } from '@/server/platform/http/feature';
import type { Input, Output } from '@/shared/api/endpoints';
import { avatarUrl } from '@/shared/avatars';
import { checkCustomChanges } from '@/shared/features/accounts/custom-fields/check-custom';
import { isLocked, LOCKED_FIELDS, profileFieldsOf } from '@/shared/features/accounts/profile-fields';
import { checkField } from '@/shared/features/accounts/registration/check-field';
import { type Problems, REQUIRED } from '@/shared/forms/problem';
import { describeAnswer, withAnswers } from '../custom-answers';
import { fieldContextOf, refuseProblems } from '../form-checks';
import { callingMember, describeMember, findMember, rowOf, updateMember } from '../store/members';
import { callingSession } from '../store/sessions';
import { type Member, members } from '../tables';

function iconOf({ avatar }: Member): Output<'icon'> {
  return { avatar, url: avatarUrl(avatar) };
}

type Details = Pick<Member, 'profile' | 'customAnswers'>;

function editedDetails(
  context: CallContext,
  { profile, customAnswers }: Details,
  input: Input<'updateProfile'>,
): Details {
  const { register } = context.tenant;
  const edited = { ...profile };
  const problems: Problems = {};
  for (const name of profileFieldsOf(register, profile)) {
    const typed = input[name];
    if (typed === undefined || typed === (profile[name] ?? '')) continue;
    const result = checkField(name, typed, fieldContextOf(context));
    if (isLocked(name, profile) && result !== profile[name]) problems[name] = { key: 'problem.locked' };
    else if (typeof result !== 'string') problems[name] = result;
    else if (!result && register[name].required) problems[name] = REQUIRED;
    else edited[name] = result || undefined;
  }
  const custom = checkCustomChanges(context.tenant.customFields, input.custom);
  refuseProblems(context, { ...problems, ...custom.problems });
  return { profile: edited, customAnswers: withAnswers(context, customAnswers, custom.values) };
}

export const profileHandlers = {
  async memberInfo(_input, context) {
    const { session, member } = await callingSession(context);
    return describeMember(member, session);
  },

  async firstLogin(_input, context) {
    const member = await callingMember(context);
    await updateMember(context, member, { firstLoginAtMs: member.firstLoginAtMs ?? context.nowMs });
    return {};
  },

  icon: async (_input, context) => iconOf(await callingMember(context)),

  setIcon: async ({ avatar }, context) =>
    iconOf(await updateMember(context, await callingMember(context), { avatar })),

  async profile(_input, context) {
    const { profile, customAnswers, invitationCode, uplineId, createdAtMs } = await callingMember(context);
    const upline = uplineId ? await findMember(context, 'id', uplineId) : undefined;
    return {
      values: profile,
      custom: Object.fromEntries(customAnswers.map(({ id, value }) => [id, value])),
      customAnswers: customAnswers.map((answer) => describeAnswer(context, answer)),
      invitationCode,
      upline: upline?.account,
      joinedDateStr: dateText(createdAtMs, context),
    };
  },

  async updateProfile(input, context) {
    const { session, member } = await callingSession(context);
    return inTransaction(context, async (tx) => {
      // Read again under a lock, so that two edits at once cannot both fill a field that locks.
      const [stored = member] = await tx.db.select().from(members).where(rowOf(member)).for('no key update');
      const edited = await updateMember(tx, member, editedDetails(tx, stored, input));
      if (
        [...LOCKED_FIELDS, 'postcode' as const].some((name) => edited.profile[name] !== stored.profile[name])
      )
        await forgetRegisterAnswer(tx, member.id);
      return describeMember(edited, session);
    });
  },
} satisfies Partial<Handlers>;
