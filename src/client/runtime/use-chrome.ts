import { useCurrentRoute } from './use-gates';

/** Whether this is a campaign page, which has no menus, floating tools or popups. */
export function useHasMinimalChrome(): boolean {
  return useCurrentRoute()?.chrome === 'minimal';
}
