import { type ReactNode, use } from 'react';
import { styled } from 'styled-components';
import type { BlockProps } from '@/client/runtime/manifest';
import { onArt } from '@/client/ui/layout';
import { part } from '@/client/ui/part';
import { HasResizedCopies } from '@/client/ui/picture';
import { useWording } from '@/client/ui/use-wording';
import { embedOf } from '@/shared/features/blocks/embed';
import { isResizable, resizedUrl } from '@/shared/pictures/picture-urls';
import { EmbeddedVideo } from './embedded-video';
import { Figure } from './figure';
import { cssRatio, OUTER_RADIUS } from './styles';

/** A video's poster has no `srcset`, so one width serves every screen. */
const POSTER_WIDTH = 1280;

const Screen = styled.div`
  ${onArt}
  inline-size: 100%;
  aspect-ratio: var(--ratio);
  margin-inline: auto;
  border-radius: ${OUTER_RADIUS};
  /* An upright video would otherwise be several screens tall. */
  &[data-wide='false'] {
    max-inline-size: calc(80vh * var(--ratio));
    + figcaption {
      --centring: auto;
      text-align: center;
    }
  }
  > * {
    position: absolute;
    inset: 0;
    inline-size: 100%;
    block-size: 100%;
    border: 0;
    outline-offset: -5px;
  }
`;

export function VideoBlock({ block, isFirst }: BlockProps<'video'>): ReactNode {
  const t = useWording();
  const { title, video, poster, captions } = block;
  const hasCopies = use(HasResizedCopies);
  const name = title || t('video.untitled');
  const embed = block.url ? embedOf(block.url) : undefined;
  const { ratio = embed?.isUpright ? '9:16' : '16:9' } = block;
  const [width = 0, height = 0] = ratio.split(':').map(Number);
  return (
    <Figure title={title} caption={block.text} smallPrint={block.smallPrint}>
      <Screen {...part('video')} data-wide={width > height} style={{ '--ratio': cssRatio(ratio) }}>
        {embed ? (
          <EmbeddedVideo key={embed.playerUrl} embed={embed} name={name} poster={poster} priority={isFirst} />
        ) : (
          // eslint-disable-next-line jsx-a11y/media-has-caption, marquee/browser-floor -- Captions are optional, and Firefox always plays inline.
          <video
            key={video}
            src={video}
            poster={poster && hasCopies && isResizable(poster) ? resizedUrl(poster, POSTER_WIDTH) : poster}
            aria-label={name}
            preload="none"
            controls
            playsInline
          >
            {captions && <track kind="captions" src={captions} label={t('video.captions')} default />}
          </video>
        )}
      </Screen>
    </Figure>
  );
}
