import { Switch as Radix } from 'radix-ui';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { styled } from 'styled-components';
import { color, faded, radius } from '@/client/ui/tokens';
import { CONTROL, type } from './look';
import { Hint } from './panel';

const Target = styled(Radix.Root)`
  display: grid;
  flex: none;
  place-items: center end;
  min-inline-size: ${CONTROL};
  block-size: ${CONTROL};
  border-radius: ${radius.control};
  > span {
    display: flex;
    inline-size: 32px;
    padding: 2px;
    border-radius: ${radius.pill};
    background: ${faded(color.muted, 75)};
    transition: background 0.15s;
    &::before {
      content: '';
      inline-size: 14px;
      block-size: 14px;
      border-radius: 50%;
      background: ${color.surface};
      transition: margin 0.15s;
    }
  }
  &[aria-checked='true'] > span {
    background: ${color.brandText};
    &::before {
      margin-inline-start: 14px;
    }
  }
  &:disabled {
    opacity: 0.45;
    cursor: default;
  }
`;

const Line = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 0 12px;
  label {
    font-size: ${type.label};
    font-weight: 500;
  }
`;

interface Props extends Omit<ComponentProps<typeof Radix.Root>, 'onChange'> {
  label: string;
  /** For a row that already says what the switch is for. */
  hideLabel?: boolean;
  hint?: ReactNode;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, hideLabel, hint, onChange, ...rest }: Props): ReactNode {
  const ownId = useId();
  const id = rest.id ?? ownId;
  const control = (
    <Target
      id={id}
      aria-label={hideLabel ? label : undefined}
      aria-describedby={hint ? `${id}hint` : undefined}
      onCheckedChange={onChange}
      {...rest}
    >
      <Radix.Thumb />
    </Target>
  );
  if (hideLabel) return control;
  return (
    <Line>
      <label htmlFor={id}>{label}</label>
      {control}
      {hint && <Hint id={`${id}hint`}>{hint}</Hint>}
    </Line>
  );
}
