import { type Reader, textOf } from '@/server/platform/content/reader';
import type { ServerFeature } from '@/server/platform/http/feature';
import type { Output } from '@/shared/api/endpoints';
import { builtInHelp } from './public';

/** The brand's own articles, then the built-in ones that it has not replaced. */
function helpArticles(reader: Reader): Output<'helpCentre'> {
  const own = reader.tenant.files['content/help.json'] ?? [];
  const builtIn = builtInHelp(reader);
  return [...own, ...builtIn.filter(({ id }) => !own.some((article) => article.id === id))].map(
    ({ id, title, content }) => ({ id, title: textOf(title, reader), content: textOf(content, reader) }),
  );
}

export const helpFeature: ServerFeature = {
  handlers: {
    helpTopics: (_input, context) => helpArticles(context).map(({ id, title }) => ({ id, title })),
    helpCentre: (_input, context) => helpArticles(context),
  },
};
