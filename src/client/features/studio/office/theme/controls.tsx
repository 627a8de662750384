import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { color } from '@/client/ui/tokens';
import type { Theme } from '@/shared/theme/resolve-theme';
import { Field } from '../kit/field';
import { CONTROL, type } from '../kit/look';
import { Switch } from '../kit/switch';
import { useFocusWhen } from '../state/use-focus-when';
import { ColourField } from './colour-field';
import { type ThemeSetting, useTheme, useThemeSetting } from './use-theme';

type KeyOf<T> = { [Key in keyof Theme]-?: Theme[Key] extends T ? Key : never }[keyof Theme];

const ResetButton = styled.button`
  margin-block: -4px;
  padding: 4px 2px;
  color: ${color.brandText};
  font-size: ${type.caption};
  font-weight: 500;
  line-height: 16px;
  &:hover {
    text-decoration: underline;
  }
  &[aria-disabled='true'] {
    color: ${color.muted};
    text-decoration: none;
    cursor: default;
  }
`;

/** Hands a setting back to the starting theme. */
export function Reset<T>({ setting: { own, label, set } }: { setting: ThemeSetting<T> }): ReactNode {
  // It stays while it has the focus, which would else be lost.
  const [hasFocus, setHasFocus] = useState(false);
  return (
    (own !== undefined || hasFocus) && (
      <ResetButton
        type="button"
        aria-label={`Reset ${label.toLowerCase()}`}
        aria-disabled={own === undefined}
        onFocus={() => setHasFocus(true)}
        onBlur={() => setHasFocus(false)}
        onClick={() => set(undefined)}
      >
        Reset
      </ResetButton>
    )
  );
}

interface ColourProps {
  path: string[];
  label: string;
  /** What the site shows without it. */
  fallback?: string;
  hint?: string;
}

export function ThemeColour({ path, ...field }: ColourProps): ReactNode {
  const setting = { ...useThemeSetting<string>(...path), label: field.label };
  const input = useFocusWhen<HTMLInputElement>((wanted) => wanted.join() === path.join());
  return (
    <ColourField
      {...field}
      ref={input}
      value={typeof setting.own === 'string' ? setting.own : undefined}
      onChange={setting.set}
      error={setting.error}
      aside={<Reset setting={setting} />}
    />
  );
}

const Range = styled.div`
  display: flex;
  align-items: center;
  gap: 10px;
  input {
    flex: 1;
    min-inline-size: 0;
    block-size: ${CONTROL};
    margin: 0;
    accent-color: ${color.brandText};
  }
  span {
    min-inline-size: 44px;
    color: ${color.muted};
    font-size: ${type.label};
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
`;

export function ThemeSlider({ name, step }: { name: KeyOf<number>; step?: number }): ReactNode {
  const setting = useThemeSetting<number>(name);
  const { label, schema, error, set } = setting;
  const value = useTheme().theme[name];
  const input = useFocusWhen<HTMLInputElement>(([key]) => key === name);
  return (
    <Field label={label} error={error} aside={<Reset setting={setting} />}>
      {(control) => (
        <Range>
          <input
            {...control}
            ref={input}
            type="range"
            min={schema.minimum}
            max={schema.maximum}
            step={step}
            value={value}
            onChange={({ target }) => set(target.valueAsNumber)}
          />
          <span aria-hidden="true">
            {value} {schema['x-form']?.unit}
          </span>
        </Range>
      )}
    </Field>
  );
}

export function ThemeSwitch({ name }: { name: KeyOf<boolean> }): ReactNode {
  const { label, hint, error, set } = useThemeSetting<boolean>(name);
  const control = useFocusWhen<HTMLButtonElement>(([key]) => key === name);
  return (
    <Switch
      ref={control}
      label={label}
      hint={error ?? hint}
      checked={useTheme().theme[name]}
      onChange={set}
    />
  );
}
