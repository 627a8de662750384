/** What someone means by what they typed as a link. Undefined if it is none. */
export function linkFrom(typed: string): string | undefined {
  const text = typed.trim();
  if (/^\/(?![/\\])/.test(text)) return text.replace(/\s/g, encodeURIComponent);
  if (/^(#[\w-]+$|(mailto|tel):\S)/i.test(text)) return text;
  if (/^[^\s@/:]+@[^\s@/]+\.[^\s@/]+$/.test(text)) return `mailto:${text}`;
  if (/^\+\d[\d ()-]{5,}$/.test(text)) return `tel:${text.replace(/[^+\d]/g, '')}`;
  const isBareDomain = /^[^\s/:]+\.\p{L}{2,}(:\d+)?([/?#]|$)/u.test(text);
  if (!isBareDomain && !/^https?:\/\//i.test(text)) return undefined;
  try {
    return new URL(isBareDomain ? `https://${text}` : text).href;
  } catch {
    return undefined;
  }
}
