import type { Rule } from '@/shared/definitions/config';
import type { Findings } from '@/shared/tenant/findings';
import type { ThemeFile } from '@/shared/tenant/schemas/theme';
import { modesOf, shownColours } from '@/shared/theme/contrast';
import { unreadableTokens } from '@/shared/theme/palette';
import { resolveTheme } from '@/shared/theme/resolve-theme';

export function checkThemeColours(file: ThemeFile, findings: Findings): void {
  if (!file.light && !file.dark && !file.button && !file.buttonText && !file.headerText && !file.footerText)
    return;
  const theme = resolveTheme(file);
  for (const mode of modesOf(theme)) {
    if (unreadableTokens(theme[mode]).length > 0) {
      const advice = 'Make canvas, surface and raised all light or all dark.';
      findings.error(
        'theme.json',
        [mode],
        `${mode}: no text colour has AA contrast on all of these surfaces. ${advice}`,
      );
      continue;
    }
    const own: Record<string, unknown> = file[mode] ?? {};
    for (const [key, used] of Object.entries(shownColours(theme, mode))) {
      // One link or status colour for both modes is meant to be made lighter or darker in one of them.
      const shared = /^button|Text$/.test(key) ? (file as Record<string, unknown>)[key] : undefined;
      const written = own[key] ?? shared;
      if (typeof written !== 'string' || written === used) continue;
      const path = own[key] ? [mode, key] : [key];
      const fault = key === 'button' ? 'cannot be told from the page' : 'lacks AA contrast';
      findings.warn(
        'theme.json',
        path,
        `${path.join('.')}: ${written} ${fault}${own[key] ? '' : ` in ${mode} mode`}, so ${used} is used.`,
      );
    }
  }
}

export const checkTheme: Rule = ({ files: { 'theme.json': file = {} } }, findings) => {
  checkThemeColours(file, findings);
  if (file.lockMode && resolveTheme(file).mode === 'system')
    findings.error(
      'theme.json',
      ['lockMode'],
      'lockMode: add "mode": "light" or "mode": "dark", to say which is shown.',
    );
};
