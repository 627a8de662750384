import type { Rule } from '@/shared/definitions/config';
import { type JsonPath, nameOf } from '@/shared/tenant/findings';
import { OTHER_ENTRIES, PHONE_BAR_ROOM, SHEET_ENTRY } from '@/shared/tenant/menus';
import type { MenuItemFile } from '@/shared/tenant/schemas/menus';
import { menuItemsIn } from '@/shared/tenant/written-menus';

export const MAX_LABEL_LENGTH = 60;

const KINDS = ['entry', 'link', 'items'] as const;

function faultOf(item: MenuItemFile): string | undefined {
  const { entry, items } = item;
  const [kind, otherKind] = KINDS.filter((key) => item[key] !== undefined);
  if (!kind) return 'it leads nowhere. Add "link", "items" for a group, or "entry" for a built-in entry.';
  if (otherKind === 'items')
    return `a group only opens, so it takes no "${kind}". Move that into its "items".`;
  if (otherKind) return 'it has both "entry" and "link". Keep one.';
  if (entry === OTHER_ENTRIES && Object.keys(item).length > 1)
    return `"${OTHER_ENTRIES}" takes no other keys. Put it in a group, or name the entries.`;
  if (items?.length === 0) return 'the group is empty. Fill in its "items", or remove it.';
  if (item.icon && item.image) return 'it has both "icon" and "image". Keep one.';
  return undefined;
}

function labelFaultOf({ entry, label = '' }: MenuItemFile): string | undefined {
  const texts = (typeof label === 'string' ? [label] : Object.values(label)).filter(Boolean);
  if (!entry && texts.length === 0) return 'it has no "label". Add what it is called.';
  if (texts.some((text) => [...text].length > MAX_LABEL_LENGTH))
    return `it is over the limit of ${MAX_LABEL_LENGTH} characters. Shorten it.`;
  return undefined;
}

export const checkMenus: Rule = ({ files }, findings) => {
  const say = (severity: 'error' | 'warn', path: JsonPath, message: string): void => {
    findings[severity]('layout.json', path, `${nameOf(path)}: ${message}`);
  };

  const named = new Set<string>();
  for (const { item, menu, group, path } of menuItemsIn(files)) {
    const { entry } = item;
    const [fault, labelFault] = [faultOf(item), labelFaultOf(item)];
    if (fault) say('error', path, fault);
    else if (labelFault) say('error', [...path, 'label'], labelFault);
    else if (entry === OTHER_ENTRIES && named.has(`${menu} ${entry}`))
      say('error', path, `"${OTHER_ENTRIES}" is in this menu twice. Keep one.`);
    else if (entry === SHEET_ENTRY && (menu !== 'phone' || group))
      say('error', path, `"${SHEET_ENTRY}" belongs on the phone bar itself, in no group or other menu.`);
    else if (entry === SHEET_ENTRY && (item.hidden || item.when))
      say(
        'warn',
        path,
        `"${SHEET_ENTRY}" stays for everyone, since it leads to all that the bar has no room for.`,
      );
    named.add(`${menu} ${entry}`);
  }

  const onBar = (files['layout.json']?.menus?.phone ?? []).filter(
    (item) => !item.hidden && !item.when && item.entry !== OTHER_ENTRIES && item.entry !== SHEET_ENTRY,
  );
  if (onBar.length > PHONE_BAR_ROOM) {
    const outcome = 'The others are in the sheet that "Menu" opens.';
    say(
      'warn',
      ['menus', 'phone'],
      `the bar shows the first ${PHONE_BAR_ROOM} entries that are open. ${outcome}`,
    );
  }
};
