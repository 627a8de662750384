import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color } from '@/client/ui/tokens';
import { Amount } from '../money';

const Gain = styled.strong`
  && {
    color: ${color.success};
  }
`;

/** An amount with its sign. Only a gain is coloured. */
export function Change({ value }: { value: string }): ReactNode {
  const Figure = Number(value) > 0 ? Gain : 'strong';
  return (
    <Figure>
      <Amount value={value} signed />
    </Figure>
  );
}
