import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Hint } from '../kit/panel';
import { useStudio } from '../state/use-studio';

const Line = styled(Hint)`
  margin: 12px 12px 0;
  text-align: center;
`;

export function FamilyNote(): ReactNode {
  const { site, sites } = useStudio();
  if (!site.isFamily) return null;
  return (
    <Line>
      Shown with <bdi>{sites[0]?.name}</bdi>’s name and games. Brands keep their own values; Review lists
      them.
    </Line>
  );
}
