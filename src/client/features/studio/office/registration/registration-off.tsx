import { UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Callout } from '@/client/ui/callout';
import { ANY_REGISTRATION } from '@/shared/features/accounts/gates';
import { FLAGS_FILE } from '@/shared/site/site-files';
import { flagsLacking } from '@/shared/tenant/gate';
import { ToolButton } from '../kit/buttons';
import { Cover } from '../preview/frame-state';
import { useDraftFlags } from '../state/use-draft-flags';
import { useGoTo } from '../state/use-go-to';

/** Says so while registration is off: in the panel, or over the canvas, where the site has no such page. */
export function RegistrationOff({ isCover }: { isCover?: boolean }): ReactNode {
  const [[flag], goTo] = [flagsLacking(ANY_REGISTRATION, useDraftFlags()), useGoTo()];
  if (!flag) return null;
  const button = <ToolButton onClick={goTo(FLAGS_FILE, ['enabled', flag])}>Go to Features</ToolButton>;
  return isCover ? (
    <Cover>
      <UserX size={28} />
      <strong>Registration is switched off</strong>
      Visitors cannot sign up, so the site has no form to show.
      {button}
    </Cover>
  ) : (
    <Callout tone="warning">
      <p style={{ marginBlockEnd: 8 }}>Registration is switched off, so visitors do not see this form.</p>
      {button}
    </Callout>
  );
}
