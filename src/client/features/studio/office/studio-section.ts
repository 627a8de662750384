import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { JsonPath } from '@/shared/tenant/findings';

export interface Shortcut {
  /** Such as 'Mod+D', where Mod is Ctrl or ⌘. */
  keys: string;
  does: string;
}

/** One entry of the Studio's rail. Each `<area>/section.ts` exports its own as `SECTIONS`. */
export interface StudioSection {
  /** Its name in the address. */
  id: string;
  /** One short word fits under the icon. */
  title: string;
  icon: LucideIcon;
  order: number;
  /** The rail draws a line between groups. A section without one is not in the rail. */
  group?: 'site' | 'content' | 'settings' | 'history';
  /** `canvas` puts the panel beside the site. `wide` gives it the whole workspace. */
  layout: 'canvas' | 'wide';
  Panel: ComponentType;
  /** A column on the far side, or on a narrow screen in the panel's place. It takes no room while it draws nothing. */
  Inspector?: ComponentType;
  /** The item under which this section edits a value: '' if it has no items, undefined if the value is not its own. */
  owns: (file: string, path: JsonPath) => string | undefined;
  /** For the list of keyboard shortcuts. The section handles them itself. */
  shortcuts?: readonly Shortcut[];
}
