import type { SupportState } from './code-format';

/** Storybook drops a value with any character but letters, digits, a space, "_" and "-". Each sign becomes "_" and its two hex digits. */
function escapeSigns(ascii: string): string {
  return ascii.replace(/[^\dA-Za-z-]/g, (sign) => `_${sign.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

function unescapeSigns(value: string): string {
  return value.replace(/_([\da-f]{2})/g, (_all, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

/** `route` is in ASCII, as an address has it. */
export function routeAsGlobal(route: string): string {
  return route.slice(1).split('/').map(escapeSigns).join(' ');
}

export function routeFromGlobal(value: string): string {
  return `/${unescapeSigns(value.replaceAll(' ', '/'))}`;
}

export function queryAsGlobal(search: string): string {
  return escapeSigns(search.slice(1));
}

export function queryFromGlobal(value: string): string {
  return value && `?${unescapeSigns(value)}`;
}

export const WHOLE_SITE_STORY = 'site--whole-site';

/** The flags stay in the code: only Storybook knows which of them differ from the folder that it was built from. */
export function globalsOf(state: SupportState, code: string): Record<string, string> {
  const { tenant, language, mode, persona, status, facts, route, search = '' } = state;
  return {
    tenant,
    language,
    mode,
    persona,
    status,
    facts: facts.join(' '),
    route: routeAsGlobal(encodeURI(route)),
    query: queryAsGlobal(search),
    code,
  };
}

export function globalsParameter(globals: Readonly<Record<string, string>>): string {
  return Object.entries(globals)
    .filter(([, value]) => value !== '')
    .map(([name, value]) => `${name}:${value.replaceAll(' ', '+')}`)
    .join(';');
}

export function storybookLink(base: string, state: SupportState, code: string): string {
  const folder = base.replace(/\/?(index\.html)?([?#].*)?$/, '');
  return `${folder}/?path=/story/${WHOLE_SITE_STORY}&globals=${globalsParameter(globalsOf(state, code))}`;
}
