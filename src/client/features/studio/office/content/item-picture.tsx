import type { LucideIcon } from 'lucide-react';
import { type ReactNode, use } from 'react';
import { styled } from 'styled-components';
import { ImageCdn, Picture } from '@/client/ui/picture';
import { color, radius } from '@/client/ui/tokens';
import { artUrl, BACKDROP_STYLES, backdropSeed } from '@/shared/art-urls';
import { MOTIF_NAMES } from '@/shared/art/motif-names';
import { OFFER_ART } from '@/shared/features/promotions/offer-art';
import { localise } from '@/shared/tenant/localised-text';
import { parseColour, toOklch } from '@/shared/theme/colour';
import { asText } from '../form/field-props';
import { textsOf } from '../form/localised-value';
import { Thumbnail } from '../pictures/thumbnail';
import { valueIn } from '../state/site-values';
import { useValue } from '../state/use-value';
import { useView } from '../state/use-view';

const WIDTH = 52;

const Tile = styled.span`
  display: grid;
  flex: none;
  place-items: center;
  inline-size: ${WIDTH}px;
  aspect-ratio: 4 / 3;
  border-radius: calc(${radius.control} - 2px);
  background: ${color.raised} center / cover;
  color: ${color.muted};
`;

const USUAL_HUE = 265;

/** An item's picture, its generated art, or else its section's icon. */
export function ItemPicture({ item, icon: Icon }: { item: unknown; icon: LucideIcon }): ReactNode {
  const { language } = useView();
  const cdn = use(ImageCdn);
  const [theme] = useValue('theme.json');
  const name = localise(textsOf(valueIn(item, ['image'])), language, language);
  if (name) return <Thumbnail name={name} width={WIDTH} />;
  const own = valueIn(item, ['art']) ?? valueIn(OFFER_ART, [asText(valueIn(item, ['offer', 'kind'])) ?? '']);
  const art = (key: string, inTheme = key): unknown => valueIn(own, [key]) ?? valueIn(theme, [inTheme]);
  const motif = MOTIF_NAMES.find((each) => each === art('motif'));
  if (!motif)
    return (
      <Tile>
        <Icon size={18} />
      </Tile>
    );
  const colour = parseColour(asText(art('colour', 'brand')) ?? '');
  const scene = {
    motif,
    hue: colour ? Math.round(toOklch(colour).h) % 360 : USUAL_HUE,
    seed: backdropSeed(BACKDROP_STYLES.find((each) => each === art('backdrop')) ?? 'aurora'),
  };
  return (
    <Tile style={{ backgroundImage: `url(${cdn}${artUrl('backdrop', scene)})` }}>
      <Picture src={artUrl('symbol', scene)} width={32} height={32} draggable={false} />
    </Tile>
  );
}
