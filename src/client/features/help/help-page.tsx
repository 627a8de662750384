import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { SupportCode } from '@/client/runtime/support-code';
import { TargetLink } from '@/client/runtime/target-link';
import { useSite } from '@/client/runtime/use-api';
import { usePageQuery } from '@/client/runtime/use-page-query';
import { Chip } from '@/client/ui/button';
import { Container, panel, Stack } from '@/client/ui/layout';
import { PageBanner } from '@/client/ui/page-banner';
import { RichText } from '@/client/ui/rich-text';
import { SearchBox } from '@/client/ui/search-box';
import { SideMenu, WithSideMenu } from '@/client/ui/side-menu';
import { text } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import { NoArticles, useArticles } from './articles';

const Article = styled.article`
  ${panel}
  padding: clamp(18px, 3vw, 32px);
  h2 {
    margin-block-end: 12px;
    font-size: ${text.heading};
  }
`;

export function HelpPage(): ReactNode {
  const t = useWording();
  const { hue, backdropSeed } = useSite().look;
  const [query, setQuery] = usePageQuery();
  const search = query.get('search') ?? '';
  const articles = useArticles(search);
  return (
    <Container>
      <PageBanner title={t('help.title')} scene={{ motif: 'shield', hue, seed: backdropSeed }} />
      <WithSideMenu>
        <SideMenu aria-label={t('help.topics')}>
          {articles.map(({ id, title }) => (
            <Chip as={TargetLink} key={id} to={{ link: `/help#${id}` }}>
              {title}
            </Chip>
          ))}
          <Chip as={TargetLink} to={{ link: '/help#support-code' }}>
            {t('support.title')}
          </Chip>
        </SideMenu>
        <Stack>
          <SearchBox
            label={t('help.search')}
            value={search}
            onSearch={(typed) => setQuery({ search: typed }, { replace: true })}
          />
          {articles.length === 0 && <NoArticles />}
          {articles.map(({ id, title, content }) => (
            <Article key={id} id={id}>
              <h2>
                <bdi>{title}</bdi>
              </h2>
              <RichText html={content} />
            </Article>
          ))}
          <Article id="support-code">
            <h2>{t('support.title')}</h2>
            <p>{t('support.about')}</p>
            <SupportCode />
          </Article>
        </Stack>
      </WithSideMenu>
    </Container>
  );
}
