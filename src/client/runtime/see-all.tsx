import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { VisuallyHidden } from '@/client/ui/layout';
import { color, text, TOUCH_TARGET } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import { TargetLink } from './target-link';

const TextLink = styled(TargetLink)`
  position: relative;
  flex: none;
  padding-inline: 6px;
  color: ${color.brandText};
  font-size: ${text.small};
  font-weight: 700;
  line-height: ${TOUCH_TARGET};
  &:hover {
    text-decoration: underline;
  }
`;

export function SeeAll({ link, subject }: { link: string; subject: string }): ReactNode {
  const t = useWording();
  return (
    <TextLink to={{ link }}>
      {t('common.seeAll')}
      <VisuallyHidden> ({subject})</VisuallyHidden>
    </TextLink>
  );
}
