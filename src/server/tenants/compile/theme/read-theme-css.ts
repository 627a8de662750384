import type { Findings } from '@/shared/tenant/findings';
import { THEME_CSS } from '@/shared/theme/parts';
import { bytesOf } from '../layer';
import { decodeText } from '../reading/decode-text';
import { reportUnreadable } from '../reading/read-json-file';
import { wholeFileReader } from '../reading/read-once';
import type { SortedLayer } from '../reading/sort-files';
import { Unreadable } from '../reading/unreadable';
import type { AssetUrls } from '../reading/value-readers';
import { buildCss, lowerCss } from './build-css';
import { checkCssRule } from './check-css-rule';
import { withOwnAddresses } from './css-addresses';
import { styleRulesOf } from './css-rules';
import { plainText, tokensOf } from './css-tokens';

/** It is part of every page. */
const MAX_BYTES = 100_000;

function readSheet(bytes: Buffer, assets: AssetUrls, findings: Findings): string {
  if (bytes.length > MAX_BYTES)
    throw new Unreadable(
      `The file is too large: ${Math.ceil(bytes.length / 1000)} kB, and the limit is ${MAX_BYTES / 1000} kB.`,
    );
  const css = decodeText(bytes);
  // These two refuse the nesting that the compiler could not cope with, so they come before it.
  const tokens = tokensOf(css);
  const rules = styleRulesOf(tokens);
  const sheet = plainText(
    withOwnAddresses(tokens, assets, (line, message) => findings.error(THEME_CSS, line, message)),
  );
  for (const { line, message } of lowerCss(css).warnings) findings.warn(THEME_CSS, line, message);
  for (const rule of rules) checkCssRule(rule, findings);
  // What cannot be built must fail now, and not when a page is asked for.
  buildCss([sheet]);
  return sheet;
}

const readSheetFile = wholeFileReader<string>();

function sheetOf({ styles, findings }: SortedLayer, assets: AssetUrls): string {
  const content = styles.get(THEME_CSS);
  if (!content) return '';
  return readSheetFile({ file: THEME_CSS, content }, assets, findings, (urls, own) => {
    try {
      return readSheet(bytesOf(content), urls, own);
    } catch (error) {
      reportUnreadable(own, THEME_CSS, error);
      return '';
    }
  });
}

/**
 * Each layer's theme.css, in the order in which they apply, with addresses in place of assets' names. A sheet's origin
 * is under its index.
 */
export function readThemeCss(
  layers: readonly SortedLayer[],
  assets: AssetUrls,
  findings: Findings,
): string[] {
  const sheets = layers
    .map((layer) => ({ layer: layer.findings.layer, css: sheetOf(layer, assets) }))
    .filter(({ css }) => css);
  findings.setOrigins(THEME_CSS, ([index = -1]) => ({
    layer: sheets.at(Number(index))?.layer ?? findings.layer,
    file: THEME_CSS,
    line: 1,
  }));
  return sheets.map(({ css }) => css);
}
