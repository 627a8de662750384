import { unescape } from 'node:querystring';
import { TokenType } from '@csstools/css-tokenizer';
import { assetKindOf } from '@/shared/site/asset-kinds';
import { quote } from '@/shared/tenant/findings';
import { Unreadable } from '../reading/unreadable';
import { type AssetUrls, VALUE_READERS } from '../reading/value-readers';
import type { Token } from './css-tokens';

/** The functions that take a string as an address. */
const LOADS = /^(url|src|image|(-\w+-)?image-set)$/;

/** The functions whose value is not known until the page is drawn. */
const SUBSTITUTES = /^(var|env|attr|if|inherit|--.*)$/i;

const AT_RULES = ['charset', 'container', 'font-face', 'keyframes', 'media', 'property', 'supports'];

function ownAddress(address: string, assets: AssetUrls): string {
  if (/^([a-z][a-z\d+.-]*:|[/\\]{2})/i.test(address))
    throw new Unreadable('is outside the brand. Put the file in assets/, and give its name.');
  // Font kits add a version as a query, and an SVG's fragment picks a part of it.
  const [, name = '', fragment = ''] = /^([^?#]*)[^#]*(#[\w-]+$)?/.exec(address) ?? [];
  const read = assetKindOf(name) === 'font' ? VALUE_READERS.font : VALUE_READERS.image;
  return read(unescape(name).normalize('NFC'), assets) + fragment;
}

function atRuleProblem(name: string): string | undefined {
  if (name === 'import') return '@import would load another file. Copy its rules into this one.';
  if (AT_RULES.includes(name.replace('-webkit-', ''))) return undefined;
  return `@${name} cannot be used. Use one of: ${AT_RULES.map((each) => `@${each}`).join(', ')}.`;
}

/** Replaces each asset's name with its address, and refuses whatever could load anything else. */
export function withOwnAddresses(
  tokens: readonly Token[],
  assets: AssetUrls,
  refuse: (line: number, message: string) => void,
): Token[] {
  return tokens.map((token) => {
    const { type, value, line, inside } = token;
    const atRule = type === TokenType.AtKeyword && atRuleProblem(value.toLowerCase());
    if (atRule) refuse(line, atRule);
    const isArgument = LOADS.test(inside.at(-1) ?? '');
    if (isArgument && type === TokenType.Function && SUBSTITUTES.test(value))
      refuse(line, `${value}() could name any address here. Give the name of a file in assets/.`);
    const isAddress = type === TokenType.URL || (isArgument && type === TokenType.String);
    // Neither of these fetches anything.
    if (!isAddress || /^(#|data:image\/)/i.test(value)) return token;
    try {
      const address = `"${ownAddress(value.trim(), assets)}"`;
      return { ...token, text: type === TokenType.URL ? `url(${address})` : address };
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      refuse(line, `${quote(value)} ${error.message}`);
      return token;
    }
  });
}
