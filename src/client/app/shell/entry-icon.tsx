import { Link2 } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { styled } from 'styled-components';
import type { MenuNode } from '@/client/runtime/arrange-menu';
import { lazyPart } from '@/client/runtime/lazy-part';
import { Picture } from '@/client/ui/picture';

const NamedIcon = lazyPart('NamedIcon', () => import('@/client/ui/named-icon'));

const Round = styled(Picture)`
  border-radius: 50%;
  object-fit: cover;
`;

/** Whether the brand chose its icon. */
export function hasOwnIcon({ icon, image }: Props['entry']): boolean {
  return image !== undefined || typeof icon === 'string';
}

interface Props {
  entry: Pick<MenuNode, 'icon' | 'image'>;
  size: number;
  /** For a place where every entry needs one. */
  always?: boolean;
}

export function EntryIcon({ entry: { icon, image }, size, always }: Props): ReactNode {
  // A flag fills a circle. A brand's own icon is shown whole.
  if (image?.startsWith('/brand/'))
    return <Picture src={image} width={size} height={size} style={{ objectFit: 'contain' }} />;
  if (image) return <Round src={image} width={size} height={size} />;
  if (typeof icon === 'string')
    return (
      <Suspense>
        <NamedIcon name={icon} size={size} />
      </Suspense>
    );
  const Icon = icon ?? (always && Link2);
  return Icon && <Icon size={size} className="usual-icon" />;
}
