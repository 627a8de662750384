import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { type Avatar as AvatarName, avatarUrl } from '@/shared/avatars';
import { Picture } from './picture';
import { color, faded } from './tokens';

const Round = styled(Picture)`
  border-radius: 50%;
  background: ${color.deep};
  box-shadow: 0 0 0 2px ${faded(color.onDeep, 35)};
  object-fit: cover;
  object-position: 50% 30%;
`;

export function Avatar({ avatar, size }: { avatar: AvatarName; size: number }): ReactNode {
  return <Round src={avatarUrl(avatar)} width={size} height={size} loading="eager" />;
}
