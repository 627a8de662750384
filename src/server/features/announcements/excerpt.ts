const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"' };

/** The first sentences of sanitised HTML, as text. Such HTML has only these four entities, and no "<" outside tags. */
export function excerptOf(html: string): string {
  const words = html
    .replace(/<\/?(?:a|b|i|u|s|em|strong|small|span|sub|sup)\b[^>]*>/g, '')
    .replace(/(?:<[^>]*>|\s)+/g, ' ')
    .replace(/&(amp|lt|gt|quot);/g, (_entity, name: string) => ENTITIES[name] ?? '');
  return [...words.trim()].slice(0, 240).join('');
}
