import { type ReactNode, useMemo } from 'react';
import { styled } from 'styled-components';
import { changedFiles } from '@/shared/site/changes';
import { withSpotlight } from '../content/spotlight';
import { RegistrationOff } from '../registration/registration-off';
import { useDraft } from '../state/use-draft';
import { useStudio } from '../state/use-studio';
import { useView } from '../state/use-view';
import { setCanvasDocument } from './canvas-document';
import { SiteFrame } from './site-frame';
import { useFirstError } from './use-first-error';

const Box = styled.div`
  position: relative;
  block-size: 100%;
`;

/** The site with every edit applied, saved or not. Its children can lie over it. */
export function DraftCanvas({ children }: { children?: ReactNode }): ReactNode {
  const studio = useStudio();
  const { live, files } = useDraft((draft) => ({ live: draft.live, files: draft.files }));
  const { section, item, page, device, language, mode, persona, setView } = useView();
  const fault = useFirstError();
  const edited = useMemo(
    () => changedFiles(live, withSpotlight(studio, files, item)),
    [studio, live, files, item],
  );
  return (
    <Box>
      <SiteFrame
        {...{ page, device, language, mode, persona }}
        source={{ files: edited, familyOnTop: studio.site.isFamily }}
        fault={fault}
        site={studio.site.id}
        popups={section === 'popups' && (item?.startsWith('popups.') ?? true)}
        title="Your site with this draft"
        onDocument={setCanvasDocument}
        onNavigate={setView}
      />
      {section === 'registration' && page === '/register' && <RegistrationOff isCover />}
      {children}
    </Box>
  );
}
