import { type ReactNode, useState } from 'react';
import { Stack } from '@/client/ui/layout';
import { modesOf, shownColours } from '@/shared/theme/contrast';
import { ROLE_COLOURS, type RoleColour } from '@/shared/theme/theme-choices';
import { type Mode, MODES, NEUTRAL_TOKENS, type NeutralToken } from '@/shared/theme/tokens';
import { Hint, PanelGroup } from '../kit/panel';
import { Segmented } from '../kit/segmented';
import { useView } from '../state/use-view';
import { ContrastTable } from './contrast-table';
import { ThemeColour } from './controls';
import { useTheme } from './use-theme';

type Key = RoleColour | NeutralToken;

/** Where each colour is listed, and what it is called there. A new one does not compile without its place. */
const PLACES: Record<Key, [group: keyof typeof CONTRASTS, label: string]> = {
  brand: ['Brand', 'Brand colour'],
  accent: ['Brand', 'Accent colour'],
  header: ['Header', 'Header background'],
  headerText: ['Header', 'Header text'],
  footer: ['Footer', 'Footer background'],
  footerText: ['Footer', 'Footer text'],
  button: ['Buttons and links', 'Buttons'],
  buttonText: ['Buttons and links', 'Button labels'],
  link: ['Buttons and links', 'Links'],
  success: ['Messages', 'Wins and successes'],
  warning: ['Messages', 'Warnings'],
  danger: ['Messages', 'Errors'],
  info: ['Messages', 'Notes'],
  canvas: ['Page', 'Page background'],
  surface: ['Page', 'Cards and dialogs'],
  raised: ['Page', 'Fields and filters'],
  line: ['Page', 'Lines'],
  text: ['Page', 'Text'],
  muted: ['Page', 'Secondary text'],
};

const CONTRASTS = {
  Header: ['Header'],
  Footer: ['Footer'],
  'Buttons and links': ['Buttons', 'Links'],
  Messages: ['Wins', 'Warnings', 'Errors', 'Notes'],
  Page: ['Text', 'Secondary text'],
  Brand: ['Chosen filters', 'Badges'],
};

const SCOPES = [
  { value: 'both', label: 'Both' },
  { value: 'light', label: 'Light only' },
  { value: 'dark', label: 'Dark only' },
] as const;

export function ColoursPage(): ReactNode {
  const { file, theme } = useTheme();
  const { field, mode: viewed, setView } = useView();
  const [chosen, setChosen] = useState<Mode | 'both'>('both');
  const scope = MODES.find((each) => each === field?.[0]) ?? chosen;
  const mode =
    scope === 'both'
      ? (modesOf(theme).find((each) => each === viewed) ?? modesOf(theme)[0] ?? viewed)
      : scope;
  const { header = theme[mode], footer = theme[mode] } = theme.schemes[mode];
  const shown: Record<string, string | undefined> = {
    ...theme[mode],
    ...shownColours(theme, mode),
    header: header.surface,
    headerText: header.text,
    footer: footer.surface,
    footerText: footer.text,
  };
  const keys = Object.keys(scope === 'both' ? ROLE_COLOURS : { ...ROLE_COLOURS, ...NEUTRAL_TOKENS }) as Key[];
  const hintOf = (key: Key): string | undefined => {
    const own = scope === 'both' ? MODES.filter((each) => file[each]?.[key]) : [];
    return own.length > 0 ? `Another colour is set for ${own.join(' and ')} mode.` : undefined;
  };
  return (
    <>
      <Stack $gap={6}>
        <Segmented
          label="Which mode the colours are for"
          value={scope}
          options={SCOPES}
          onChange={(to) => {
            setChosen(to);
            setView({ field: undefined, ...(to !== 'both' && { mode: to }) });
          }}
        />
        <Hint>
          {scope === 'both'
            ? 'For light and dark mode. Choose one of them to colour the page itself.'
            : `These take the place of your other colours in ${scope} mode.`}
        </Hint>
      </Stack>
      {Object.entries(CONTRASTS).map(([group, names]) => {
        const own = keys.filter((key) => PLACES[key][0] === group);
        return (
          own.length > 0 && (
            <PanelGroup key={group + scope} title={group}>
              {own.map((key) => (
                <ThemeColour
                  key={key}
                  path={scope === 'both' ? [key] : [scope, key]}
                  label={PLACES[key][1]}
                  hint={hintOf(key)}
                  fallback={shown[key]}
                />
              ))}
              <ContrastTable names={names} />
            </PanelGroup>
          )
        );
      })}
    </>
  );
}
