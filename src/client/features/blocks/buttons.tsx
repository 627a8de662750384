import type { ReactNode } from 'react';
import { css, styled } from 'styled-components';
import { TargetLink } from '@/client/runtime/target-link';
import { useGates } from '@/client/runtime/use-gates';
import { Button } from '@/client/ui/button';
import { whenNarrow } from '@/client/ui/by-width';
import { part } from '@/client/ui/part';
import { color, faded } from '@/client/ui/tokens';

export interface BlockButton {
  label: string;
  link: string;
  style?: 'primary' | 'secondary' | 'accent';
}

const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  justify-content: var(--justify, flex-start);
  gap: 10px 12px;
  > ${Button} {
    flex: 0 1 auto;
    min-inline-size: 0;
    min-block-size: var(--button-height, 48px);
    padding-block: 8px;
    overflow-wrap: anywhere;
    /* Where they wrap, they are of one width. */
    ${whenNarrow(
      440,
      css`
        &:not(:only-child) {
          flex-grow: 1;
        }
      `,
    )}
  }
  > ${Button}[data-style='secondary'] {
    background: none;
    box-shadow: inset 0 0 0 1.5px ${faded(color.text, 45)};
    color: ${color.text};
    &:hover {
      box-shadow: inset 0 0 0 2px ${color.text};
    }
  }
`;

/** Those of a block's buttons that lead somewhere open to the visitor. */
export function Buttons({ buttons = [] }: { buttons?: readonly BlockButton[] }): ReactNode {
  const { canReach } = useGates();
  const open = buttons.filter(({ link }) => canReach({ link }));
  if (open.length === 0) return null;
  return (
    <Row {...part('block-buttons')}>
      {open.map(({ label, link, style }, index) => (
        <Button
          key={index}
          as={TargetLink}
          to={{ link }}
          $tone={style === 'accent' ? 'accent' : undefined}
          data-style={style ?? (index === 0 ? 'primary' : 'secondary')}
        >
          <bdi>{label}</bdi>
        </Button>
      ))}
    </Row>
  );
}
