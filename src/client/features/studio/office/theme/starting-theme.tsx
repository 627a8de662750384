import { type ReactNode, useDeferredValue, useMemo } from 'react';
import { optionLabel } from '@/shared/site/labels';
import type { ThemeFile } from '@/shared/tenant/schemas/theme';
import { BASE_THEMES, DEFAULT_THEME, resolveTheme } from '@/shared/theme/resolve-theme';
import { PanelGroup } from '../kit/panel';
import { ChoiceTiles } from './choice-tiles';
import { ThemeThumbnail } from './theme-thumbnail';
import { useTheme, useThemeSetting } from './use-theme';

type Name = NonNullable<ThemeFile['extends']>;

/** Each preview has the brand's own settings over it, so it shows what choosing it would give. */
export function StartingTheme(): ReactNode {
  const { file } = useTheme();
  const { schema, set } = useThemeSetting<Name>('extends');
  const settled = useDeferredValue(file);
  const options = useMemo(
    () =>
      (Object.keys(BASE_THEMES) as Name[]).map((value) => {
        const theme = resolveTheme({ ...settled, extends: value });
        const picture = <ThemeThumbnail theme={theme} mode={theme.mode === 'dark' ? 'dark' : 'light'} />;
        return { value, label: optionLabel(value, schema), picture };
      }),
    [settled, schema],
  );
  return (
    <PanelGroup title="Starting theme" hint="Whatever you have set yourself stays.">
      <ChoiceTiles
        label="Starting theme"
        columns={3}
        value={file.extends ?? DEFAULT_THEME}
        options={options}
        onChange={set}
      />
    </PanelGroup>
  );
}
