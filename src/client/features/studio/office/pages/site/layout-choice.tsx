import { RadioGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { PanelGroup } from '@/client/features/studio/office/kit/panel';
import { from } from '@/client/ui/tokens';
import { BlockPicture, Sketch } from '../palette/block-picture';
import { BLANK } from '../palette/drawings';
import { pictureChoice } from '../picture-choice';
import { type LayoutName, STARTING_LAYOUTS } from './starting-layouts';

const Choices = styled(RadioGroup.Root)`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 8px;

  ${from.tablet} {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
`;

const Choice = styled(RadioGroup.Item)`
  ${pictureChoice}
`;

export function LayoutChoice({
  value,
  onChange,
}: {
  value: LayoutName;
  onChange: (name: LayoutName) => void;
}): ReactNode {
  return (
    <PanelGroup title="Start with">
      <Choices aria-label="Start with" value={value} onValueChange={onChange}>
        {Object.entries(STARTING_LAYOUTS).map(([name, layout]) => (
          <Choice key={name} value={name}>
            {'picture' in layout ? <BlockPicture type={layout.picture} /> : <Sketch shapes={BLANK} />}
            <b>{layout.name}</b>
            <small>{layout.help}</small>
          </Choice>
        ))}
      </Choices>
    </PanelGroup>
  );
}
