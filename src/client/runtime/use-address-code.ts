import { useEffect, useState } from 'react';
import { type Path, useLocation, useNavigate } from 'react-router-dom';

type Parts = Pick<Path, 'search' | 'hash'>;

/** Not every query or hash is a code: the language choice and the skip link write to the URL too. */
function holdsCode({ search, hash }: Parts): boolean {
  return !/^(\?lang=[^&]*)?$/.test(search) || !/^(#content)?$/.test(hash);
}

/**
 * For a page whose URL holds a secret code. Returns the query and the hash that it was opened with, and moves them
 * from the address bar into the history entry's state, where a reload finds them and no script or bookmark copies them.
 */
export function useAddressCode(): Parts {
  const location = useLocation();
  const navigate = useNavigate();
  const found = holdsCode(location) ? location : (location.state as Parts | null);
  // The skip link makes a history entry with no state.
  const [last, setLast] = useState(found);
  if (found && found !== last) setLast(found);
  const { search, hash } = found ?? last ?? location;
  const { pathname } = location;
  const isInAddress = location.search !== '' || location.hash !== '';
  useEffect(() => {
    if (isInAddress) void navigate(pathname, { replace: true, state: { search, hash } satisfies Parts });
  }, [isInAddress, pathname, search, hash, navigate]);
  return { search, hash };
}
