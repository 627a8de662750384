import { ChevronsUpDown } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import { styled } from 'styled-components';
import { Chip } from '@/client/ui/button';
import { Dialog } from '@/client/ui/dialog';
import { oneLine, visuallyHidden } from '@/client/ui/layout';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { ErrorBoundary } from '../error-boundary';
import { useSite } from '../use-api';
import { BrandList } from './brand-list';
import { useStaffSession } from './manifest';

const Trigger = styled(Chip)`
  min-block-size: 36px;
  padding-inline: 10px;
  bdi {
    ${oneLine}
    max-inline-size: 180px;
    @media (max-width: 639px) {
      ${visuallyHidden}
    }
  }
`;

interface Props {
  family: string;
  onClose: () => void;
  /** Runs first, such as to save. If it fails, they stay. */
  beforeLeaving?: () => Promise<unknown>;
}

export function BrandDialog({ family, beforeLeaving, onClose }: Props): ReactNode {
  return (
    <Dialog title="Switch brand" onClose={onClose}>
      <ErrorBoundary>
        <Suspense fallback={<PageSkeleton rows={3} />}>
          <BrandList family={family} beforeLeaving={beforeLeaving} />
        </Suspense>
      </ErrorBoundary>
    </Dialog>
  );
}

/** Takes a family's staff to another of its brands. For a brand's own staff it is nothing. */
export function BrandSwitcher(): ReactNode {
  const { name } = useSite();
  const { family } = useStaffSession().staff;
  const [isOpen, setOpen] = useState(false);
  if (!family) return null;
  return (
    <>
      <Trigger aria-haspopup="dialog" aria-label={`${name}: switch brand`} onClick={() => setOpen(true)}>
        <bdi>{name}</bdi>
        <ChevronsUpDown size={16} />
      </Trigger>
      {isOpen && <BrandDialog family={family} onClose={() => setOpen(false)} />}
    </>
  );
}
