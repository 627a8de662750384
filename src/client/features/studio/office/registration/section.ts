import { UserPlus } from 'lucide-react';
import type { JsonPath } from '@/shared/tenant/findings';
import type { StudioSection } from '../studio-section';
import { customItem } from './custom-fields';
import { FieldInspector } from './field-inspector';
import { RegistrationPanel } from './registration-panel';
import { REGISTER_FILE } from './use-register-form';

function itemOf(file: string, [key = '', index]: JsonPath): string | undefined {
  if (file !== REGISTER_FILE) return undefined;
  return key === 'custom' && index !== undefined ? customItem(index) : String(key);
}

export const SECTIONS: StudioSection[] = [
  {
    id: 'registration',
    title: 'Sign-up',
    icon: UserPlus,
    order: 70,
    group: 'settings',
    layout: 'canvas',
    Panel: RegistrationPanel,
    Inspector: FieldInspector,
    owns: itemOf,
  },
];
