import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Switch } from '@/client/features/studio/office/kit/switch';
import type { ControlProps } from '../field-props';
import { ProblemNotes } from '../problem-notes';

const Line = styled.div`
  position: relative;

  > span {
    position: absolute;
    inset-block-start: 8px;
    inset-inline-end: 44px;
  }

  label {
    padding-inline-end: 20px;
  }
`;

export function SwitchControl({ frame, slot, value, onChange }: ControlProps): ReactNode {
  const isOnByDefault = slot.schema.default === true;
  return (
    <Line>
      <Switch
        label={frame.label}
        hint={frame.hint}
        checked={typeof value === 'boolean' ? value : isOnByDefault}
        onChange={(isOn) => onChange(isOn || isOnByDefault || frame.required ? isOn : undefined)}
      />
      {frame.aside}
      <ProblemNotes error={frame.error} warning={frame.warning} />
    </Line>
  );
}
