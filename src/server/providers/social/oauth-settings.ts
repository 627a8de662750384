import { secret, settingText } from '@/shared/tenant/schemas/providers';
import type { SettingsOf } from '../define-provider';

export const OAUTH_SETTINGS = {
  clientId: settingText('The client or app id.'),
  clientSecret: secret('its secret'),
};

export type OAuthSettings = SettingsOf<typeof OAUTH_SETTINGS>;
