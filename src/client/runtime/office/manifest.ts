import type { LucideIcon } from 'lucide-react';
import { type ComponentType, createContext, use } from 'react';
import type { Output } from '@/shared/api/endpoints';
import type { StaffRole } from '@/shared/office/roles';
import type { PartsOf } from '@/shared/support/gains-and-losses';

interface ForRoles {
  /** Who sees it; all but editors by default. The server checks roles separately. */
  roles?: readonly StaffRole[];
}

export interface OfficePage extends ForRoles {
  /** Under /office. It may have a `:name` part. */
  path: string;
  title: string;
  /** Only the staff of a family see it. */
  forFamily?: boolean;
  /** Its place in the menu, if it has one. */
  menu?: { order: number; icon: LucideIcon };
  /** The page draws its own header, title and navigation. */
  fillsWindow?: boolean;
  Page: ComponentType;
}

interface OfficePanel<P> extends ForRoles {
  order: number;
  Panel: ComponentType<P>;
}

/** The member whose page a panel is on. `account` is formatted for use in a sentence. */
export interface OfMember {
  memberId: string;
  account: string;
}

/** What a feature adds to the back office, from its `office/manifest.ts`. None of it reaches a player's browser. */
export interface OfficeFeature {
  pages?: readonly OfficePage[];
  homePanels?: readonly OfficePanel<object>[];
  memberPanels?: readonly OfficePanel<OfMember>[];
}

/** Who is signed in, and the parts of every manifest that are for their role. */
export interface StaffSession extends Required<OfficeFeature> {
  staff: Output<'staffSelf'>;
  may: (roles: readonly StaffRole[]) => boolean;
  /** Handed in, because listing them takes every feature's manifest. */
  partsOf: PartsOf;
}

export const StaffSessionContext = createContext<StaffSession | undefined>(undefined);

export function useStaffSession(): StaffSession {
  const session = use(StaffSessionContext);
  if (!session) throw new Error('This component belongs in the back office');
  return session;
}
