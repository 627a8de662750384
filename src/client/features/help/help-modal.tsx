import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { ModalProps } from '@/client/runtime/manifest';
import { SupportCode } from '@/client/runtime/support-code';
import { Dialog } from '@/client/ui/dialog';
import { Fold } from '@/client/ui/fold';
import { Stack } from '@/client/ui/layout';
import { RichText } from '@/client/ui/rich-text';
import { SearchBox } from '@/client/ui/search-box';
import { useWording } from '@/client/ui/use-wording';
import { NoArticles, useArticles } from './articles';

export function HelpModal({ onClose }: ModalProps<'help'>): ReactNode {
  const t = useWording();
  const navigate = useNavigate();
  const [search, setSearch] = useState('');
  const articles = useArticles(search);
  const goHome = (): void => {
    onClose();
    void navigate('/');
  };
  return (
    <Dialog title={t('help.title')} onClose={goHome}>
      <Stack>
        <SearchBox label={t('help.search')} value={search} onSearch={setSearch} />
        {articles.length === 0 && <NoArticles />}
        <div>
          {articles.map(({ id, title, content }) => (
            <Fold key={id} group="help" title={title} open={articles.length === 1}>
              <RichText html={content} />
            </Fold>
          ))}
          <Fold group="help" title={t('support.title')}>
            <p>{t('support.about')}</p>
            <SupportCode />
          </Fold>
        </div>
      </Stack>
    </Dialog>
  );
}
