import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { panel } from '@/client/ui/layout';
import { Picture } from '@/client/ui/picture';
import { color, text } from '@/client/ui/tokens';
import type { Preview } from './manifest';
import { TargetLink } from './target-link';

const Card = styled(TargetLink)`
  ${panel}
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  column-gap: 10px;
  padding: 12px;
  font-size: ${text.small};
  line-height: 1.3;
  transition: border-color 0.15s;
  &:hover {
    border-color: ${color.brandText};
  }
  img {
    grid-row: span 2;
  }
  b {
    font-weight: 600;
  }
  small {
    color: ${color.muted};
    font-size: ${text.tiny};
  }
`;

export function PreviewLink({ preview }: { preview: Preview }): ReactNode {
  return (
    <Card to={{ link: preview.link }}>
      <Picture src={preview.image} width={36} height={36} />
      <b>{preview.text}</b> <small>{preview.note}</small>
    </Card>
  );
}
