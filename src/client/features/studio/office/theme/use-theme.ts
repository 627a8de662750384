import { helpOf } from '@/shared/site/help-text';
import { labelOf } from '@/shared/site/labels';
import { isPlainObject, type SchemaNode } from '@/shared/tenant/schemas/schema-node';
import type { ThemeFile } from '@/shared/tenant/schemas/theme';
import { resolveTheme, type Theme } from '@/shared/theme/resolve-theme';
import { type FieldProblems, useFieldProblems } from '../form/use-field-problems';
import { useDraft } from '../state/use-draft';
import { useStudio } from '../state/use-studio';
import { useValue } from '../state/use-value';
import { THEME_FILE } from './theme-pages';
import { usableTheme } from './usable-theme';

interface DraftTheme {
  file: ThemeFile;
  theme: Theme;
}

const NO_FILE = {};

/** Every control asks at each move of a colour. */
const themes = new WeakMap<object, DraftTheme>();

/** The draft's theme.json, and the theme that it gives. */
export function useTheme(): DraftTheme {
  const written = useDraft(({ files }) => files[THEME_FILE]);
  return themeOf(isPlainObject(written) ? written : NO_FILE);
}

function themeOf(written: object): DraftTheme {
  let known = themes.get(written);
  if (!known) {
    const file = usableTheme(written);
    known = { file, theme: resolveTheme(file) };
    themes.set(written, known);
  }
  return known;
}

export interface ThemeSetting<T> extends FieldProblems {
  schema: SchemaNode;
  label: string;
  hint?: string;
  /** Undefined while the starting theme decides. */
  own?: T;
  set: (value: T | undefined) => void;
}

export function useThemeSetting<T>(...path: string[]): ThemeSetting<T> {
  const { schemas } = useStudio();
  const [own, setValue] = useValue<T>(THEME_FILE, path);
  const problems = useFieldProblems(THEME_FILE, path);
  const schema = path.reduce((outer, key) => outer.properties?.[key] ?? {}, schemas.files[THEME_FILE] ?? {});
  const label = labelOf(path.at(-1) ?? '', schema);
  return {
    schema,
    label,
    hint: helpOf(schema, label),
    own,
    set: (value) => setValue(value, { label: `${value === undefined ? 'Reset' : 'Change'} “${label}”` }),
    ...problems,
  };
}
