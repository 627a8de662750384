import { useQuery } from '@tanstack/react-query';
import { Unlink } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import { setStaffToken } from '@/client/runtime/office/staff-token';
import { useRuntime } from '@/client/runtime/runtime';
import { SiteLink } from '@/client/runtime/site-link';
import { useAddressCode } from '@/client/runtime/use-address-code';
import { callQuery } from '@/client/runtime/use-api';
import { Button } from '@/client/ui/button';
import { MessagePanel } from '@/client/ui/message-panel';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { OFFICE_PATH } from '@/shared/office/roles';

/** Where a family's staff arrive from another of its brands, on their way to the page that they were on. */
export function HandOverPage(): ReactNode {
  const runtime = useRuntime();
  const navigate = useNavigate();
  const { search, hash } = useAddressCode();
  const page = /^[a-z-]+$/.exec(new URLSearchParams(search).get('page') ?? '')?.[0];
  // The code works once, so it is never sent again.
  const { data, error } = useQuery({
    ...callQuery(runtime.api, 'takeStaffHandOver', { code: hash.slice(1) }),
    staleTime: 'static',
    retry: false,
  });
  useEffect(() => {
    if (!data) return;
    void navigate(page ? `${OFFICE_PATH}/${page}` : OFFICE_PATH, { replace: true });
    setStaffToken(runtime, data.token);
  }, [data, page, navigate, runtime]);
  if (!error) return <PageSkeleton />;
  return (
    <MessagePanel heading="h1" icon={Unlink} title="Could not switch brand" message={error.message}>
      <Button as={SiteLink} to={OFFICE_PATH}>
        Sign in here
      </Button>
    </MessagePanel>
  );
}
