import { listsCountries } from '@/server/tenants/access';
import type { Rule } from '@/shared/definitions/config';
import { unreadableTokens } from '@/shared/theme/palette';
import { resolveTheme } from '@/shared/theme/resolve-theme';

export const checkContrast: Rule = ({ files: { 'theme.json': file } }, findings) => {
  if (!file?.light && !file?.dark) return;
  const theme = resolveTheme(file);
  for (const mode of ['light', 'dark'] as const) {
    if (unreadableTokens(theme[mode]).length > 0) {
      const advice = 'Make canvas, surface and raised all light or all dark.';
      findings.error(
        'theme.json',
        [mode],
        `${mode}: no text colour has AA contrast on all of these surfaces. ${advice}`,
      );
      continue;
    }
    for (const token of ['text', 'muted'] as const) {
      const [written, used] = [file[mode]?.[token], theme[mode][token]];
      if (written && written !== used) {
        findings.warn(
          'theme.json',
          [mode, token],
          `${mode}.${token}: ${written} lacks AA contrast, so ${used} is used.`,
        );
      }
    }
  }
};

export const checkRegions: Rule = ({ operations: { regions } }, findings) => {
  if (listsCountries(regions) && !regions?.countryHeader && !regions?.mmdbFile) {
    const advice = 'Add "countryHeader" or "mmdbFile".';
    findings.error(
      'operations.json',
      ['regions'],
      `regions: countries are listed, but nothing tells a visitor's country. ${advice}`,
    );
  }
};
