import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { type } from '@/client/features/studio/office/kit/look';
import { Hint } from '@/client/features/studio/office/kit/panel';
import { useAssets, useAssetUrl } from '@/client/features/studio/office/pictures/use-assets';
import { useStudio } from '@/client/features/studio/office/state/use-studio';
import { useValue } from '@/client/features/studio/office/state/use-value';
import { useView } from '@/client/features/studio/office/state/use-view';
import { useSite } from '@/client/runtime/use-api';
import { oneLine } from '@/client/ui/layout';
import { Picture } from '@/client/ui/picture';
import { color, radius } from '@/client/ui/tokens';
import { stemOf } from '@/shared/site/asset-names';
import { localise, type LocalisedText } from '@/shared/tenant/localised-text';
import type { PageMetadata } from '@/shared/tenant/schemas/page';
import type { StudioPage } from '../open-page';

/** About where search engines cut a title and a description off. */
const ROOM = { title: 60, sharedTitle: 90, description: 160 };

const Card = styled.div`
  overflow: hidden;
  border: 1px solid ${color.line};
  border-radius: ${radius.card};

  > img {
    display: block;
    inline-size: 100%;
    aspect-ratio: 1200 / 630;
    object-fit: cover;
    background: ${color.raised};
  }

  > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
    padding: 10px 12px;
    overflow-wrap: anywhere;
  }

  small {
    ${oneLine}
    color: ${color.muted};
    font-size: ${type.caption};
  }

  b {
    font-weight: 600;
    line-height: 1.3;
  }

  &[data-search] b {
    color: ${color.brandText};
    font-size: 1rem;
    font-weight: 500;
  }
`;

interface Listing extends Record<'domain' | 'title' | 'sharedTitle' | 'description' | 'image', string> {
  noindex?: boolean;
}

function cut(text: string, room: number): string {
  const letters = [...text];
  return letters.length > room ? `${letters.slice(0, room).join('').trimEnd()}…` : text;
}

/** What search engines and chat apps are told of a page, in the canvas's language. */
function useListing({ file, settingsPath, address, name }: StudioPage): Listing {
  const [site, { languages }, { language }] = [useSite(), useStudio(), useView()];
  const [settings = {}] = useValue<PageMetadata>(file, settingsPath);
  const textOf = (text?: LocalisedText): string | undefined =>
    (text && localise(text, language, languages[0] ?? language)) || undefined;
  const own = textOf(settings.title);
  const heading = own ?? (address === '/' ? `${site.name} · ${site.tagline}` : (name ?? address));
  const title = heading.includes(site.name) ? heading : `${heading} · ${site.name}`;
  const description = textOf(settings.description) ?? site.description;
  const ofBrand = [...useAssets().keys()].find((each) => stemOf(each).toLowerCase() === 'share');
  const image = useAssetUrl(textOf(settings.image) ?? ofBrand) ?? `/brand/share.jpg?v=${site.revision}`;
  return {
    domain: site.mainDomain,
    title,
    sharedTitle: own ?? title,
    description,
    image,
    noindex: settings.noindex,
  };
}

export function SearchPreview({ page }: { page: StudioPage }): ReactNode {
  const { domain, title, description, noindex } = useListing(page);
  return (
    <Card data-search="">
      <div>
        <small>{[domain, ...page.address.split('/').filter(Boolean)].join(' › ')}</small>
        <b dir="auto">{noindex ? <s>{cut(title, ROOM.title)}</s> : cut(title, ROOM.title)}</b>
        <Hint dir="auto">
          {noindex ? 'Search engines are asked to leave this page out.' : cut(description, ROOM.description)}
        </Hint>
      </div>
    </Card>
  );
}

export function SharePreview({ page }: { page: StudioPage }): ReactNode {
  const { domain, sharedTitle, description, image } = useListing(page);
  return (
    <Card>
      <Picture src={image} sizes="320px" />
      <div>
        <small>{domain}</small>
        <b dir="auto">{cut(sharedTitle, ROOM.sharedTitle)}</b>
        <small dir="auto">{description}</small>
      </div>
    </Card>
  );
}
