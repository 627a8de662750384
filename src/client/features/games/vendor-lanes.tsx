import { Shapes } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import type { BlockProps } from '@/client/runtime/manifest';
import { PreviewLink } from '@/client/runtime/preview-link';
import { Chip } from '@/client/ui/button';
import { ChipRow } from '@/client/ui/chip-row';
import { Section } from '@/client/ui/section';
import { space } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import { useLanes } from './use-lanes';

const Vendors = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(clamp(150px, 13vw, 168px), 1fr));
  gap: min(${space.gap}, 12px);
  margin-block-start: 14px;
`;

export function VendorLanes({ block }: BlockProps<'vendorLanes'>): ReactNode {
  const t = useWording();
  const lanes = useLanes().filter(({ category }) => category !== 'HOT' && category !== 'INHOUSE');
  const [chosen, setChosen] = useState(0);
  const lane = lanes[chosen] ?? lanes[0];
  if (!lane) return null;
  return (
    <Section title={block.title ?? t('games.vendors')} icon={Shapes}>
      <ChipRow aria-label={t('games.categories')}>
        {lanes.map(({ category }, index) => (
          <Chip key={category} aria-pressed={category === lane.category} onClick={() => setChosen(index)}>
            {t(`category.${category}`)}
          </Chip>
        ))}
      </ChipRow>
      <Vendors>
        {lane.vendors.map((vendor) => (
          <li key={vendor.code}>
            <PreviewLink preview={vendor} />
          </li>
        ))}
      </Vendors>
    </Section>
  );
}
