import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { SupportCode } from '../../runtime/support-code';
import { TargetLink } from '../../runtime/target-link';
import { useSite } from '../../runtime/use-api';
import { Chip } from '../../ui/button';
import { Container, panel, Stack } from '../../ui/layout';
import { PageBanner } from '../../ui/page-banner';
import { RichText } from '../../ui/rich-text';
import { SideMenu, WithSideMenu } from '../../ui/side-menu';
import { text } from '../../ui/tokens';
import { useWording } from '../../ui/use-wording';
import { usePageQuery } from '../../runtime/use-page-query';
import { SearchBox } from '../../ui/search-box';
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
