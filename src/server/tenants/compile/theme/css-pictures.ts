import { TokenType } from '@csstools/css-tokenizer';
import { BRAND_FILES_PATH, isResizable, PHONE, resizedUrl } from '@/shared/pictures/picture-urls';
import { assetKindOf } from '@/shared/site/asset-kinds';
import { tokensOf } from './css-tokens';

/** CSS cannot say how wide a picture is shown, so it gets a copy that fills the screen. */
const WIDTHS = { desktop: 1920, phone: 960 };

const OWN_FILE = new RegExp(`${BRAND_FILES_PATH}\\w+\\.\\w+`, 'g');

/** Any other picture is drawn at its own size, which a smaller copy would change. */
const FITTED = /[\s/:,](cover|contain)(?![\w:-])/;

const CONDITION = /^@(media|supports|container)\b/;

function atWidth(css: string, width: number): string {
  return css.replace(OWN_FILE, (url) =>
    assetKindOf(url) === 'image' && isResizable(url) ? resizedUrl(url, width) : url,
  );
}

/** The whole rule is repeated, directly after itself, so that the cascade stays as it was written. */
function forPhones(rule: string): string {
  const copy = !rule.startsWith('@') && FITTED.test(rule) ? atWidth(rule, WIDTHS.phone) : rule;
  return copy === rule ? '' : `@media ${PHONE}{${copy}}`;
}

/** A flat, minified sheet with resized copies in place of the brand's pictures. */
export function withResizedPictures(sheet: string): string {
  if (!sheet.includes(BRAND_FILES_PATH)) return sheet;
  let [css, rule, depth] = ['', '', 0];
  for (const { type, text } of tokensOf(sheet)) {
    rule += text;
    if (type === TokenType.OpenCurly && (depth > 0 || !CONDITION.test(rule))) depth += 1;
    else if (type === TokenType.CloseCurly && depth > 1) depth -= 1;
    else if (type === TokenType.OpenCurly || type === TokenType.CloseCurly) {
      css += rule + forPhones(rule);
      [rule, depth] = ['', 0];
    }
  }
  return atWidth(css + rule, WIDTHS.desktop);
}
