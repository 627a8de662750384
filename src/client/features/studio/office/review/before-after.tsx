import { FilePlus2, FileX2 } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { color, from, radius, screenHeight } from '@/client/ui/tokens';
import { isPageFile, pathOfPageFile } from '@/shared/pages/page-files';
import { BUILT_INS } from '@/shared/site/built-ins';
import { itemLabel } from '@/shared/site/labels';
import type { SiteFiles } from '@/shared/site/site-files';
import { ViewControls } from '../frame/view-controls';
import { EmptyState } from '../kit/empty-state';
import { Input } from '../kit/field';
import { type } from '../kit/look';
import { SiteFrame } from '../preview/site-frame';
import { useStudio } from '../state/use-studio';
import { useView } from '../state/use-view';
import { useScrollTogether } from './use-scroll-together';

const Controls = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px;

  > select {
    flex: 1 1 160px;
    inline-size: 0;
  }
`;

const Pair = styled.div`
  display: grid;
  gap: 12px;

  ${from.tablet} {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }

  figure {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    block-size: max(380px, calc(${screenHeight(100)} - 232px));
    overflow: hidden;
    border: 1px solid ${color.line};
    border-radius: ${radius.card};
    background: ${color.raised};
  }

  figure > div {
    align-content: center;
  }

  figcaption {
    padding: 8px 12px;
    border-block-end: 1px solid ${color.line};
    background: ${color.surface};
    font-size: ${type.label};
    font-weight: 600;
  }
`;

export interface Side {
  title: string;
  source: ComponentProps<typeof SiteFrame>['source'];
  files: SiteFiles;
}

function ownPage(files: SiteFiles, page: string): unknown {
  return Object.entries(files).find(([file]) => isPageFile(file) && pathOfPageFile(file) === page)?.[1];
}

/** One page in two versions of the site. The page is the first of `pages` until another is chosen. */
export function BeforeAfter({
  sides,
  pages,
}: {
  sides: readonly Side[];
  pages: readonly string[];
}): ReactNode {
  const { site } = useStudio();
  const { device, language, mode, persona } = useView();
  const [chosen, choose] = useState<string>();
  const follow = useScrollTogether();
  const page = pages.find((each) => each === chosen) ?? pages[0] ?? '/';
  const isOwn = sides.some(({ files }) => ownPage(files, page));
  const nameOf = (path: string): string =>
    itemLabel(sides.map(({ files }) => ownPage(files, path)).findLast(Boolean), language) ??
    BUILT_INS.pages.find((each) => each.path === path)?.title ??
    path;

  return (
    <>
      <Controls>
        <Input
          as="select"
          aria-label="Page to compare"
          value={page}
          onChange={({ target }) => choose(target.value)}
        >
          {pages.map((path) => (
            <option key={path} value={path}>
              {nameOf(path)}
            </option>
          ))}
        </Input>
        <ViewControls />
      </Controls>
      <Pair>
        {sides.map(({ title, source, files }, index) => (
          <figure key={index}>
            <figcaption>{title}</figcaption>
            {isOwn && !ownPage(files, page) ? (
              <EmptyState
                icon={index === 0 ? FilePlus2 : FileX2}
                title={index === 0 ? 'This page is new' : 'This page is removed'}
                message={`Visitors find nothing at ${page}.`}
              />
            ) : (
              <SiteFrame
                {...{ source, page, device, language, mode, persona }}
                site={site.id}
                title={`${title}: ${nameOf(page)}`}
                onDocument={follow[index]}
              />
            )}
          </figure>
        ))}
      </Pair>
    </>
  );
}
