import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { StyledBand } from '@/client/runtime/block-frame';
import { BlockList, useHasOwnHeading, useOpeningBlocks, useViewerBlocks } from '@/client/runtime/blocks';
import { useApi, useMemberApi } from '@/client/runtime/use-api';
import { useCurrentRoute } from '@/client/runtime/use-gates';
import { useTitle } from '@/client/runtime/use-title';
import { VisuallyHidden } from '@/client/ui/layout';
import { space, text } from '@/client/ui/tokens';
import type { Block } from '@/shared/pages/shown-block';

const Head = styled(StyledBand)`
  /* What follows belongs to the title, so it stands closer than one block does to another. */
  & + * > :first-child:not([data-spacing], [data-background]) {
    margin-block-start: min(0px, 28px - ${space.section});
  }
`;

const Title = styled.h1`
  margin-block-start: ${space.section};
  padding-inline: ${space.gutter};
  font-size: ${text.hero};
  letter-spacing: -0.02em;
  line-height: 1.1;
`;

/** These open a page by themselves, and a title above them would only push them down. */
const OPENERS: readonly string[] = ['hero', 'banners', 'image'];

function Content({ title, blocks }: { title?: string; blocks: readonly Block[] }): ReactNode {
  useTitle(title);
  const [first] = useOpeningBlocks(blocks);
  const hasOwnHeading = useHasOwnHeading(blocks);
  const isOpened = hasOwnHeading || OPENERS.includes(first?.type ?? '');
  return (
    <>
      {isOpened ? (
        !hasOwnHeading && <VisuallyHidden as="h1">{title}</VisuallyHidden>
      ) : (
        <Head data-width={first?.style?.width === 'narrow' ? 'narrow' : undefined}>
          <Title>
            <bdi>{title}</bdi>
          </Title>
        </Head>
      )}
      <BlockList blocks={blocks} />
    </>
  );
}

function PublicPage({ path }: { path: string }): ReactNode {
  const { title, blocks } = useApi('page', { path });
  return <Content title={title} blocks={useViewerBlocks(path, blocks)} />;
}

function MembersPage({ path }: { path: string }): ReactNode {
  return <Content {...useMemberApi('memberPage', { path })} />;
}

/** One of the pages in a brand's pages/ folder. */
export function OwnPage(): ReactNode {
  const { path = '', gate } = useCurrentRoute() ?? {};
  return gate?.audience?.includes('guest') === false ? (
    <MembersPage path={path} />
  ) : (
    <PublicPage path={path} />
  );
}
