import { Play } from 'lucide-react';
import { type MouseEvent, type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Picture } from '@/client/ui/picture';
import { color, faded, radius, shadow, text } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import type { Embed } from '@/shared/features/blocks/embed';

const Cover = styled.a`
  display: grid;
  place-items: center;
  background: radial-gradient(90% 120% at 50% 0, ${faded(color.brand, 45)}, transparent);
  > img {
    position: absolute;
    inset: 0;
    inline-size: 100%;
    block-size: 100%;
    object-fit: cover;
  }
  > span {
    position: relative;
    display: grid;
    place-items: center;
    inline-size: clamp(56px, 12%, 84px);
    aspect-ratio: 1;
    border-radius: 50%;
    background: ${color.onDeep};
    box-shadow:
      ${shadow.floating},
      0 0 0 8px ${faded(color.deep, 35)};
    color: ${color.deep};
    transition: transform 0.2s;
  }
  &:hover > span {
    transform: scale(1.08);
  }
  /* The ring alone could be lost on a pale poster. */
  &:focus-visible > span {
    box-shadow:
      0 0 0 4px ${color.deep},
      0 0 0 7px ${color.onDeep};
  }
  small {
    position: absolute;
    inset-block-end: 12px;
    inset-inline-start: 12px;
    max-inline-size: calc(100% - 24px);
    padding: 4px 10px;
    border-radius: ${radius.control};
    background: ${faded(color.deep, 80)};
    font-size: ${text.tiny};
  }
`;

function takeFocus(player: HTMLIFrameElement | null): void {
  player?.focus();
}

interface Props {
  embed: Embed;
  name: string;
  poster?: string;
  priority: boolean;
}

/** A link to the video, which a click turns into its player. Until then the other site hears nothing of the visitor. */
export function EmbeddedVideo({ embed, name, poster, priority }: Props): ReactNode {
  const t = useWording();
  const [isPlaying, setIsPlaying] = useState(false);
  if (isPlaying)
    return (
      <iframe
        ref={takeFocus}
        src={embed.playerUrl}
        title={name}
        allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
      />
    );
  const play = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    setIsPlaying(true);
  };
  const notice = t('video.playOn', { 0: embed.service });
  return (
    <Cover
      href={embed.pageUrl}
      target="_blank"
      rel="noopener"
      aria-label={`${notice}: ${name}`}
      onClick={play}
    >
      {poster && <Picture src={poster} {...(priority && { loading: 'eager', fetchPriority: 'high' })} />}
      <span>
        <Play size={28} fill="currentColor" />
      </span>
      <small>{notice}</small>
    </Cover>
  );
}
