/** Puts the input's `{name}` parts into a call's path, and gives back the rest of the input. */
export function fillPath(path: string, input: object): [url: string, rest: Record<string, unknown>] {
  const names = pathParameters(path);
  const values = new Map<string, unknown>(Object.entries(input));
  return [
    path.replace(/\{(\w+)\}/g, (_match, name: string) => encodeURIComponent(String(values.get(name)))),
    Object.fromEntries([...values].filter(([name]) => !names.includes(name))),
  ];
}

export function pathParameters(path: string): string[] {
  return Array.from(path.matchAll(/\{(\w+)/g), ([, name = '']) => name);
}
