import { type ReactNode, useMemo } from 'react';
import styled from 'styled-components';
import { changedFiles } from '@/shared/site/changes';
import { useDraft } from '../state/use-draft';
import { useStudio } from '../state/use-studio';
import { useView } from '../state/use-view';
import { setCanvasDocument } from './canvas-document';
import { SiteFrame } from './site-frame';

const Box = styled.div`
  position: relative;
  block-size: 100%;
`;

/** The site with every edit applied, saved or not. Its children can lie over it. */
export function DraftCanvas({ children }: { children?: ReactNode }): ReactNode {
  const { site } = useStudio();
  const { live, files } = useDraft((draft) => ({ live: draft.live, files: draft.files }));
  const { section, page, device, language, mode, persona, setView } = useView();
  const edited = useMemo(() => changedFiles(live, files), [live, files]);
  return (
    <Box>
      <SiteFrame
        {...{ page, device, language, mode, persona }}
        source={{ files: edited }}
        site={site.id}
        popups={section === 'popups'}
        title="Your site with this draft"
        onDocument={setCanvasDocument}
        onNavigate={setView}
      />
      {children}
    </Box>
  );
}
