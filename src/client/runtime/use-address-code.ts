import { useEffect } from 'react';
import { type Path, useLocation, useNavigate } from 'react-router-dom';

type Parts = Pick<Path, 'search' | 'hash'>;

/**
 * For a page whose address brings a secret code. Gives the query and the hash that it was opened with, and moves them
 * from the address bar into the history entry's state, where a reload finds them and no script or bookmark copies them.
 */
export function useAddressCode(): Parts {
  const location = useLocation();
  const navigate = useNavigate();
  const { pathname, search, hash } = location;
  const kept = location.state as Parts | null;
  const isInAddress = search !== '' || hash !== '';
  useEffect(() => {
    if (isInAddress) void navigate(pathname, { replace: true, state: { search, hash } satisfies Parts });
  }, [isInAddress, pathname, search, hash, navigate]);
  return isInAddress || !kept ? { search, hash } : kept;
}
