import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { TargetLink } from '@/client/runtime/target-link';
import { Button } from '@/client/ui/button';
import { QrCode } from '@/client/ui/qr-code';
import { from } from '@/client/ui/tokens';
import { useApps } from './use-apps';

const Apps = styled.ul`
  display: flex;
  justify-content: center;
  gap: 10px;
  li {
    display: grid;
    flex: 1;
    gap: 10px;
  }
  /* A phone cannot scan its own screen. */
  img {
    display: none;
  }
  ${from.tablet} {
    gap: 20px;
    li {
      flex: none;
    }
    img {
      display: block;
    }
  }
`;

export function AppLinks({ qrSize, tone }: { qrSize: number; tone?: 'accent' }): ReactNode {
  return (
    <Apps>
      {useApps().map(({ text, image, link }) => (
        <li key={text}>
          <QrCode src={image} subject={text} size={qrSize} />
          <Button as={TargetLink} to={{ link }} $tone={tone}>
            <Download size={18} />
            {text}
          </Button>
        </li>
      ))}
    </Apps>
  );
}
