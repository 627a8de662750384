import { Monitor, Moon, Sun } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { Stack } from '@/client/ui/layout';
import { optionLabel } from '@/shared/site/labels';
import type { SchemaNode } from '@/shared/tenant/schemas/schema-node';
import { BASE_THEMES, DEFAULT_THEME, type Theme } from '@/shared/theme/resolve-theme';
import { SchemaForm } from '../form/schema-form';
import { PanelGroup } from '../kit/panel';
import { Segmented } from '../kit/segmented';
import { Switch } from '../kit/switch';
import { useDraft } from '../state/use-draft';
import { useStudio } from '../state/use-studio';
import { useView } from '../state/use-view';
import { ChoiceTiles } from './choice-tiles';
import { Reset, ThemeSlider } from './controls';
import { DensitySketch, TileSketch } from './sketches';
import { KEYS_WITH_CONTROLS, THEME_FILE } from './theme-pages';
import { ThemeThumbnail } from './theme-thumbnail';
import { useTheme, useThemeSetting } from './use-theme';

interface ChoiceProps {
  name: 'density' | 'cardStyle' | 'navigation';
  columns: number;
  Picture: typeof ThemeThumbnail;
}

/** Each choice is drawn with the draft's theme. */
function ThemeChoice({ name, columns, Picture }: ChoiceProps): ReactNode {
  const setting = useThemeSetting<string>(name);
  const { label, schema, hint, error, set } = setting;
  const [{ theme }, { mode }] = [useTheme(), useView()];
  const options = (schema.enum ?? []).map(String).map((value) => ({
    value,
    label: optionLabel(value, schema),
    picture: <Picture theme={{ ...theme, [name]: value }} mode={mode} />,
  }));
  return (
    <PanelGroup title={label} hint={error ?? hint} action={<Reset setting={setting} />}>
      <ChoiceTiles label={label} columns={columns} value={theme[name]} options={options} onChange={set} />
    </PanelGroup>
  );
}

export function ShapesPage(): ReactNode {
  return (
    <>
      <Stack $gap={8}>
        <ThemeSlider name="controlRadius" />
        <ThemeSlider name="cardRadius" />
      </Stack>
      <ThemeChoice name="density" columns={5} Picture={DensitySketch} />
      <ThemeChoice name="cardStyle" columns={5} Picture={TileSketch} />
    </>
  );
}

const MODE_OPTIONS = [
  { value: 'light', label: 'Light', icon: Sun },
  { value: 'dark', label: 'Dark', icon: Moon },
  { value: 'system', label: 'Device', icon: Monitor },
] as const;

function ModeChoice(): ReactNode {
  const { theme } = useTheme();
  const [edit, { setView }] = [useDraft((draft) => draft.edit), useView()];
  const lock = useThemeSetting<boolean>('lockMode');
  const choose = (mode: Theme['mode']): void => {
    // One undo step, since a locked mode cannot follow the device.
    const options = { label: 'Change the mode', coalesce: 'theme mode' };
    edit(THEME_FILE, ['mode'], mode, options);
    if (mode !== 'system') setView({ mode });
    else if (theme.lockMode) edit(THEME_FILE, ['lockMode'], false, options);
  };
  const canLock = theme.mode !== 'system';
  return (
    <PanelGroup
      title="Light or dark"
      hint="What visitors see until they switch. “Device” follows their own setting."
    >
      <Segmented label="Light or dark" value={theme.mode} options={MODE_OPTIONS} onChange={choose} />
      <Switch
        label={lock.label}
        hint={canLock ? 'Visitors get no switch.' : 'First choose light or dark.'}
        checked={theme.lockMode}
        disabled={!canLock && !theme.lockMode}
        onChange={lock.set}
      />
    </PanelGroup>
  );
}

export function LayoutPage(): ReactNode {
  return (
    <>
      <ThemeChoice name="navigation" columns={2} Picture={ThemeThumbnail} />
      <SchemaForm file="layout.json" only={['header']} />
      <ModeChoice />
    </>
  );
}

/** The starting theme's values are the fields' defaults. */
export function MorePage(): ReactNode {
  const root = useStudio().schemas.files[THEME_FILE];
  const { extends: name = DEFAULT_THEME } = useTheme().file;
  const schema = useMemo((): SchemaNode => {
    const base: Record<string, unknown> = BASE_THEMES[name];
    const properties = Object.entries(root?.properties ?? {}).map(
      ([key, own]) => [key, { ...own, default: base[key] ?? own.default }] as const,
    );
    return { ...root, properties: Object.fromEntries(properties) };
  }, [root, name]);
  return <SchemaForm file={THEME_FILE} schema={schema} omit={KEYS_WITH_CONTROLS} />;
}
