import type { LucideIcon } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, faded, radius } from '@/client/ui/tokens';
import { CONTROL, type } from './look';
import { Tooltip } from './tooltip';

const Track = styled(RadioGroup.Root)`
  display: flex;
  border-radius: ${radius.control};
  background: ${color.raised};
`;

const Segment = styled(RadioGroup.Item)`
  display: flex;
  flex: 1 1 auto;
  align-items: center;
  justify-content: center;
  gap: 6px;
  min-inline-size: ${CONTROL};
  min-block-size: ${CONTROL};
  padding-inline: 8px;
  border: 2px solid transparent;
  border-radius: inherit;
  outline-offset: -1px;
  color: ${color.muted};
  font-size: ${type.label};
  font-weight: 500;
  line-height: 1.2;
  text-align: center;
  &:hover {
    color: ${color.text};
  }
  &[aria-checked='true'] {
    background: ${color.surface} padding-box;
    box-shadow: inset 0 0 0 1px ${faded(color.muted, 45)};
    color: ${color.text};
  }
`;

interface Props<T extends string> {
  label: string;
  value: T | undefined;
  options: readonly { value: T; label: string; icon?: LucideIcon }[];
  onChange: (value: T) => void;
  /** Shows each label as a tooltip. */
  iconsOnly?: boolean;
}

/** One of two to four short choices, all in view. */
export function Segmented<T extends string>({
  label,
  value,
  options,
  onChange,
  iconsOnly,
}: Props<T>): ReactNode {
  return (
    <Track aria-label={label} value={value ?? null} onValueChange={(chosen) => onChange(chosen as T)}>
      {options.map(({ value: own, label: name, icon: Icon }) => {
        const segment = (
          <Segment key={own} value={own} aria-label={iconsOnly ? name : undefined}>
            {Icon && <Icon size={16} />}
            {!iconsOnly && name}
          </Segment>
        );
        return iconsOnly ? (
          <Tooltip key={own} text={name}>
            {segment}
          </Tooltip>
        ) : (
          segment
        );
      })}
    </Track>
  );
}
