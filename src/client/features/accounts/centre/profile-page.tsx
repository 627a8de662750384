import { LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { AccountForm } from '@/client/runtime/forms/account-form';
import { CopyField } from '@/client/runtime/forms/copy-field';
import type { FormValues } from '@/client/runtime/forms/draft';
import { useForm } from '@/client/runtime/forms/use-form';
import { MemberCentre } from '@/client/runtime/member-centre';
import { useRuntime, useSiteState } from '@/client/runtime/runtime';
import { setMember } from '@/client/runtime/session';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi, useSite } from '@/client/runtime/use-api';
import { useGates } from '@/client/runtime/use-gates';
import { Card } from '@/client/ui/card';
import { Muted } from '@/client/ui/layout';
import { from } from '@/client/ui/tokens';
import { checkCustomChanges } from '@/shared/features/accounts/custom-fields/check-custom';
import { type CustomInput, customName } from '@/shared/features/accounts/custom-fields/custom-field';
import type { CustomAnswer } from '@/shared/features/accounts/custom-fields/wire';
import { ANY_REGISTRATION } from '@/shared/features/accounts/gates';
import { isLocked, type Profile, profileFieldsOf } from '@/shared/features/accounts/profile-fields';
import type { Problems } from '@/shared/forms/problem';
import { byRule } from '../forms/checks';
import { customInputOf, formValuesOf } from '../forms/custom-values';
import { RuleField } from '../forms/rule-field';
import { AvatarPicker } from './avatar-picker';
import { CustomAnswers } from './custom-answers';
import { useSaved } from './owner-form';

const Columns = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px 20px;
  ${from.tablet} {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    ~ button {
      justify-self: start;
      min-inline-size: 160px;
    }
  }
`;

function Details({ stored, answers }: { stored: Profile; answers: CustomAnswer[] }): ReactNode {
  const t = useAccountWording();
  const runtime = useRuntime();
  const site = useSite();
  const saved = useSaved();
  const names = profileFieldsOf(site.register, stored);
  // Only what has changed is checked and sent: an older value may predate today's rule.
  const changed = (values: FormValues): typeof names =>
    names.filter((name) => !isLocked(name, stored) && (values[name] ?? '') !== (stored[name] ?? ''));
  const answered = formValuesOf(answers);
  const customChanges = (values: FormValues): CustomInput =>
    customInputOf(
      site.customFields.filter(
        ({ id }) => (values[customName(id)] ?? '') !== (answered[customName(id)] ?? ''),
      ),
      values,
    );
  const form = useForm({
    initial: { ...stored, ...answered },
    check: (values) =>
      changed(values)
        .filter((name) => values[name]?.trim() || site.register[name].required)
        .reduce<Problems>(
          (problems, name) => ({ ...problems, ...byRule(values, site, name) }),
          checkCustomChanges(site.customFields, customChanges(values)).problems,
        ),
    async send(values) {
      const changes = Object.fromEntries(changed(values).map((name) => [name, values[name]]));
      setMember(runtime, await runtime.api('updateProfile', { ...changes, custom: customChanges(values) }));
      await saved();
    },
  });
  const hasLocks = names.some((name) => isLocked(name, stored));
  return (
    <Card title={t('profile.details')} lead={hasLocks ? t('profile.lockedNote') : undefined}>
      <AccountForm form={form} action={t('form.save')}>
        <Columns>
          {names.map((name) => (
            <RuleField
              key={name}
              rule={name}
              {...(isLocked(name, stored) && {
                readOnly: true,
                value: stored[name],
                after: <LockKeyhole size={16} />,
              })}
            />
          ))}
          <CustomAnswers answers={answers} />
        </Columns>
      </AccountForm>
    </Card>
  );
}

function ProfileCards(): ReactNode {
  const t = useAccountWording();
  const member = useSiteState((state) => state.member);
  const mayInvite = useGates().isOpen(ANY_REGISTRATION);
  const { values, customAnswers, invitationCode, upline, joinedDateStr } = useMemberApi('profile', {});
  const link = `${location.origin}/register?${member?.isAgent ? 'affiliateCode' : 'referralCode'}=${invitationCode}`;
  return (
    <>
      <Details stored={values} answers={customAnswers} />
      <AvatarPicker />
      <Card title={t('account.mine')} lead={t('profile.joined', { 0: joinedDateStr })}>
        {upline && <Muted>{t('profile.upline', { 0: upline })}</Muted>}
        <Columns>
          <CopyField label={t('account.menu')} value={member?.account ?? ''} />
          {mayInvite && <CopyField label={t('profile.invitation')} value={link} />}
        </Columns>
      </Card>
    </>
  );
}

export function ProfilePage(): ReactNode {
  return (
    <MemberCentre>
      <ProfileCards />
    </MemberCentre>
  );
}
