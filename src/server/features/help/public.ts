import type { Reader } from '@/server/platform/content/reader';
import { escapeMarkup } from '@/server/platform/pages/escape';
import { wordingFor } from '@/server/platform/wording';
import type { ServerKey } from '@/shared/wording/translator';

type ArticleIdOf<Key> = Key extends `help.${infer Id}.text` ? Id : never;

/** One of the built-in articles about the brand, as HTML. */
export function builtInArticle(
  id: ArticleIdOf<ServerKey>,
  { tenant, language }: Reader,
): { id: string; title: string; content: string } {
  const t = wordingFor(tenant, language);
  const values = { 0: tenant.identity.name, 1: tenant.minimumAge };
  const paragraphs = t(`help.${id}.text`, values).split('\n');
  return {
    id,
    title: t(`help.${id}.title`, values),
    content: paragraphs.map((paragraph) => `<p>${escapeMarkup(paragraph)}</p>`).join(''),
  };
}

/** The articles that every brand shows both as notices and in its help centre. */
export function safetyArticles(reader: Reader): ReturnType<typeof builtInArticle>[] {
  const ids = ['play-money', 'responsible-gaming', 'staying-safe'] as const;
  return ids
    .filter((id) => id !== 'play-money' || !reader.tenant.settings.live)
    .map((id) => builtInArticle(id, reader));
}

/** The articles that a help centre has until the brand writes its own with the same id. */
export function builtInHelp(reader: Reader): ReturnType<typeof builtInArticle>[] {
  return [
    ...safetyArticles(reader),
    ...(['install', 'terms', 'privacy'] as const).map((id) => builtInArticle(id, reader)),
    ...(reader.tenant.flags.PROMO3 ? [builtInArticle('bonuses', reader)] : []),
  ];
}
