import { isolated } from '@/shared/english-phrases';
import { keyOf, type SitePart } from './site-part';

/** A part of the site as a marketer would name it. */
export interface PlainPart {
  /** The same for the same part of two sites, wherever it has moved on its page or in its menu. */
  identity: string;
  /** Such as "the Register button", or "“Slots” in the top menu". */
  what: string;
  /** The page or dialog that it comes and goes with. */
  within?: string;
}

const MENU_NAME = /^(.*) \(([^(),]*(?:menu|bar|footer|header))(?:, in .*)?\)$/;

const HOME_PAGES: Record<string, string> = { '/': 'the home page', '/lotto': 'the lottery home page' };

function pageName({ id, name }: SitePart): string {
  return HOME_PAGES[id] ?? `the ${name.replace(/ page \/\S*$/, ' page')}`;
}

function controlName(name: string): string {
  if (name.endsWith(' field')) return `the “${name.slice(0, -' field'.length)}” field`;
  if (/ (button|tab|link|form|balance)$/.test(name)) return `the ${name}`;
  return name.replace(/^Agents' /, 'their ').replace(/^./, (first) => first.toLowerCase());
}

function describe(part: SitePart, all: readonly SitePart[]): PlainPart | undefined {
  const { kind, id, name } = part;
  const identity = keyOf(part);
  switch (kind) {
    case 'call':
      return undefined;
    case 'page':
      return { identity, what: pageName(part) };
    case 'modal':
      return { identity, what: `the ${name}` };
    case 'control':
      return {
        identity,
        what: controlName(name),
        within: /Field$|^custom\.|^register./.test(id) ? 'modal register' : undefined,
      };
    case 'menu': {
      const [, label = name, menu = 'menu'] = MENU_NAME.exec(name) ?? [];
      const what = `“${isolated(label)}” in the ${menu}`;
      return { identity: what, what };
    }
    case 'block': {
      // A kind of block is no part of a site until a page lists it.
      if (!id.includes('#')) return undefined;
      const within = `page ${id.slice(0, id.indexOf('#'))}`;
      const page = all.find((each) => keyOf(each) === within);
      const block = name.slice(0, name.indexOf(' block '));
      return {
        identity: `${block} ${within}`,
        what: `the ${block} block${page ? ` on ${pageName(page)}` : ''}`,
        within,
      };
    }
  }
}

/** Undefined for what a player never sees as such, like a call. */
export function plainPart(part: SitePart, all: readonly SitePart[]): PlainPart | undefined {
  const plain = describe(part, all);
  if (!plain || !part.onlyIn) return plain;
  const only = ` (in ${part.onlyIn} only)`;
  return { ...plain, identity: plain.identity + only, what: plain.what + only };
}
