import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { FailureNote } from '@/client/runtime/forms/account-form';
import { useAction } from '@/client/runtime/forms/use-action';
import { useRuntime, useSiteState } from '@/client/runtime/runtime';
import { setMember } from '@/client/runtime/session';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { Avatar } from '@/client/ui/avatar';
import { Card } from '@/client/ui/card';
import { color } from '@/client/ui/tokens';
import { type Avatar as AvatarName, AVATARS } from '@/shared/avatars';

const Choices = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(62px, 1fr));
  justify-items: center;
  gap: 10px 4px;
  button {
    padding: 3px;
    border: 3px solid transparent;
    border-radius: 50%;
    &:hover {
      border-color: ${color.line};
    }
    &[aria-pressed='true'] {
      border-color: ${color.brandText};
    }
  }
`;

export function AvatarPicker(): ReactNode {
  const t = useAccountWording();
  const runtime = useRuntime();
  const member = useSiteState((state) => state.member);
  const choose = useAction(async (wanted: AvatarName) => {
    const { avatar } = await runtime.api('setIcon', { avatar: wanted });
    if (member) setMember(runtime, { ...member, avatar });
  });
  return (
    <Card title={t('profile.avatar')}>
      <Choices>
        {AVATARS.map((avatar, index) => (
          <button
            key={avatar}
            aria-label={t('profile.avatarChoice', { 0: index + 1 })}
            aria-pressed={avatar === member?.avatar}
            onClick={() => choose.run(avatar)}
          >
            <Avatar avatar={avatar} size={50} />
          </button>
        ))}
      </Choices>
      <FailureNote failure={choose.failure} />
    </Card>
  );
}
