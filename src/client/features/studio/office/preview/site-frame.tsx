import { ServerOff } from 'lucide-react';
import { type ReactNode, use, useCallback, useEffect, useEffectEvent, useState } from 'react';
import { styled } from 'styled-components';
import { CANVAS_PATH, CANVAS_READY } from '@/shared/features/studio/canvas';
import type { CanvasPage } from '@/shared/features/studio/canvas-page';
import type { SiteFiles } from '@/shared/site/site-files';
import type { Audience } from '@/shared/tenant/gate';
import type { MemberFact } from '@/shared/tenant/member-facts';
import type { Mode } from '@/shared/theme/tokens';
import { EmptyState } from '../kit/empty-state';
import type { Device } from '../state/view-store';
import { DeviceScreen } from './device-screen';
import { type Fault, FrameState } from './frame-state';
import { HasServer } from './has-server';
import { useShownSite } from './use-shown-site';

const MAX_LOAD_MS = 30_000;

const Box = styled.div`
  position: relative;
  block-size: 100%;
  min-block-size: 160px;
`;

/** With none of these, the live site. */
interface Source {
  draft?: string;
  revision?: string;
  /** Laid over it. Keep the same object until they change. */
  files?: SiteFiles;
  /** The frame is brought up to date when this changes. */
  version?: string;
  /** A family's site is shown in place of the brand's own values. */
  familyOnTop?: boolean;
}

interface Props {
  source: Source;
  /** The family, if it is a family's site that is being edited. */
  site?: string;
  page?: string;
  device: Device;
  language?: string;
  mode?: Mode;
  persona?: Audience;
  facts?: MemberFact[];
  popups?: boolean;
  title?: string;
  fault?: Fault;
  onDocument?: (document: Document | undefined) => void;
  onNavigate?: CanvasPage['onNavigate'];
}

/** The real site in a frame that fills its parent. No change of a prop loads the frame again. */
export function SiteFrame(props: Props): ReactNode {
  const {
    source,
    site,
    page = '/',
    device,
    language,
    mode,
    persona = 'guest',
    facts,
    popups = false,
  } = props;
  const [loaded, setLoaded] = useState<{ canvas: CanvasPage; document?: Document }>();
  const canvas = loaded?.canvas;
  const [move, setMove] = useState<Parameters<NonNullable<CanvasPage['onNavigate']>>[0]>();

  const connect = useCallback((frame: HTMLIFrameElement | null) => {
    frame?.addEventListener(CANVAS_READY, (event) => {
      const { detail } = event as CustomEvent<CanvasPage>;
      detail.onNavigate = setMove;
      setLoaded({ canvas: detail, document: frame.contentDocument ?? undefined });
    });
  }, []);

  useEffect(() => canvas?.setMode(mode), [canvas, mode]);
  useEffect(() => canvas?.setPopups(popups), [canvas, popups]);
  const { version, ...subject } = source;
  const showing = useShownSite(canvas, { ...subject, site, language, persona, facts }, version);

  // A page that sent one persona away may be open to the next.
  const audience = showing.shown?.viewer.audience;
  useEffect(() => canvas?.go(page), [canvas, page, audience]);

  const [loads, setLoads] = useState({ count: 0, isLate: false });
  useEffect(() => {
    if (canvas) return;
    const timer = setTimeout(() => setLoads((last) => ({ ...last, isLate: true })), MAX_LOAD_MS);
    return () => clearTimeout(timer);
  }, [canvas, loads.count]);
  const late = {
    failure: 'The server is taking too long to answer.',
    retry: () => setLoads({ count: loads.count + 1, isLate: false }),
  };

  // The live site's blocks are not the draft's, so a click on one would select another.
  const shownDocument = showing.shown && showing.shown.shows !== 'live' ? loaded?.document : undefined;
  const tellDocument = useEffectEvent((document?: Document) => props.onDocument?.(document));
  useEffect(() => {
    tellDocument(shownDocument);
    return () => tellDocument();
  }, [shownDocument]);

  const tellMove = useEffectEvent(() => move && props.onNavigate?.(move));
  useEffect(() => tellMove(), [move]);

  return (
    <Box>
      <DeviceScreen device={device}>
        {use(HasServer) ? (
          <>
            <iframe
              key={loads.count}
              tabIndex={showing.shown ? undefined : -1}
              ref={connect}
              src={CANVAS_PATH}
              title={props.title ?? 'Preview of the site'}
            />
            <FrameState fault={props.fault} {...(loads.isLate && !canvas ? late : showing)} />
          </>
        ) : (
          <EmptyState
            icon={ServerOff}
            title="The preview needs a server"
            message="Run npm start to see a draft on the real site."
          />
        )}
      </DeviceScreen>
    </Box>
  );
}
