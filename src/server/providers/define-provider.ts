import type { Static, TObject, TProperties } from '@sinclair/typebox';
import type { BrandContext } from '@/server/platform/context';
import type { ProviderDefinition } from '@/shared/definitions/providers';
import type { Aggregator } from './aggregator/contract';
import type { Cashier } from './cashier/contract';
import type { BotCheck, EmailSender, PhoneTokenVerifier, SmsSender, SocialSignIn } from './contracts';
import type { ExclusionRegister } from './exclusion-register/contract';
import type { FeedPart, FeedSource } from './feed/contract';

/** What a provider of each kind creates. */
export interface Services {
  /** A verifier is for a service that the browser asks to send the code. */
  sms: SmsSender | PhoneTokenVerifier;
  email: EmailSender;
  botCheck: BotCheck | Promise<BotCheck>;
  google: SocialSignIn;
  facebook: SocialSignIn;
  cashier: Promise<Cashier>;
  aggregator: Aggregator;
  feed: FeedSource;
  exclusionRegister: ExclusionRegister;
}

/** The optional parts of each kind that has any. */
interface Offers {
  feed: FeedPart;
}

export type SettingsOf<Schemas extends TProperties> = Static<TObject<Schemas>>;

/** Types a provider's functions by its kind and its settings. List the result in `server/app/providers.ts`. */
export function defineProvider<Kind extends keyof Services, Schemas extends TProperties>(
  definition: { kind: Kind; settings?: Schemas } & ProviderDefinition<
    NoInfer<SettingsOf<Schemas>>,
    BrandContext,
    NoInfer<Services[Kind]>,
    NoInfer<Kind extends keyof Offers ? Offers[Kind] : never>
  >,
): ProviderDefinition {
  return definition;
}
