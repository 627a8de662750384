import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { MenuEntry } from '@/client/runtime/manifest';
import { Picture } from '@/client/ui/picture';

const Round = styled(Picture)`
  border-radius: 50%;
  object-fit: cover;
`;

export function EntryIcon({
  entry: { icon: Icon, image },
  size,
}: {
  entry: MenuEntry;
  size: number;
}): ReactNode {
  return image ? <Round src={image} width={size} height={size} /> : Icon && <Icon size={size} />;
}
