import type { SupportState } from './code-format';

/** Storybook drops a value with any character but letters, digits, a space, "_" and "-". */
export function routeAsGlobal(route: string): string {
  return route.slice(1).replaceAll('/', ' ');
}

export function routeFromGlobal(value: string): string {
  return `/${value.replaceAll(' ', '/')}`;
}

/** `search` is in ASCII, as an address has it. Each sign in it becomes "_" and its two hex digits. */
export function queryAsGlobal(search: string): string {
  return search
    .slice(1)
    .replace(/[^\dA-Za-z-]/g, (sign) => `_${sign.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

export function queryFromGlobal(value: string): string {
  const query = value.replace(/_([\da-f]{2})/g, (_all, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  return query && `?${query}`;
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
    route: routeAsGlobal(route),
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
