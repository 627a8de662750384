import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/client/runtime/use-api';
import { MessagePanel } from '@/client/ui/message-panel';
import { useWording } from '@/client/ui/use-wording';
import type { Output } from '@/shared/api/endpoints';
import { foldForSearch } from '@/shared/name-search';

/** The articles that have every word of `search`, whatever the case and accents. */
export function useArticles(search: string): Output<'helpCentre'> {
  const articles = useApi('helpCentre', {});
  const words = search.split(/\s+/).map(foldForSearch).filter(Boolean);
  if (words.length === 0) return articles;
  return articles.filter(({ title, content }) => {
    const { body } = new DOMParser().parseFromString(content, 'text/html');
    const text = foldForSearch(`${title} ${body.textContent}`);
    return words.every((word) => text.includes(word));
  });
}

export function NoArticles(): ReactNode {
  const t = useWording();
  return <MessagePanel compact icon={SearchX} title={t('help.noneTitle')} message={t('help.none')} />;
}
