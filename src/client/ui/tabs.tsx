import { Tabs as Radix } from 'radix-ui';
import { type ReactNode, use } from 'react';
import { I18nContext } from 'react-i18next';
import { styled } from 'styled-components';
import { directionOf } from '@/shared/wording/languages';
import { part } from './part';
import { color, radius, shadow, text, TOUCH_TARGET } from './tokens';

const List = styled(Radix.List)`
  display: flex;
  margin-block-end: 16px;
  padding: 3px;
  border-radius: ${radius.control};
  background: ${color.raised};
`;

const Tab = styled(Radix.Trigger)`
  flex: 1 1 auto;
  min-block-size: ${TOUCH_TARGET};
  padding-inline: 8px;
  border-radius: ${radius.control};
  color: ${color.muted};
  font-size: ${text.small};
  font-weight: 700;
  line-height: 1.2;
  text-align: center;
  &[aria-selected='true'] {
    background: ${color.surface};
    color: ${color.brandText};
    box-shadow:
      inset 0 0 0 1px ${color.line},
      ${shadow.card};
  }
`;

interface Props<T extends string> {
  options: readonly T[];
  value: T;
  labelOf: (option: T) => string;
  onChange: (option: T) => void;
  /** The panel of the chosen tab. */
  children: ReactNode;
}

/** With one option there is nothing to choose, and only the panel shows. */
export function Tabs<T extends string>({ options, value, labelOf, onChange, children }: Props<T>): ReactNode {
  const { language } = use(I18nContext).i18n;
  if (options.length < 2) return children;
  return (
    <Radix.Root value={value} onValueChange={(chosen) => onChange(chosen as T)} dir={directionOf(language)}>
      <List>
        {options.map((option) => (
          <Tab key={option} {...part('tab')} value={option}>
            {labelOf(option)}
          </Tab>
        ))}
      </List>
      <Radix.Content value={value} tabIndex={undefined}>
        {children}
      </Radix.Content>
    </Radix.Root>
  );
}
