import { hub88 } from '@/server/providers/aggregator/hub88';
import { sandboxAggregator } from '@/server/providers/aggregator/sandbox';
import { altcha } from '@/server/providers/bot-check/altcha';
import { turnstile } from '@/server/providers/bot-check/turnstile';
import { hostedCashier } from '@/server/providers/cashier/hosted';
import { sandboxCashier } from '@/server/providers/cashier/sandbox';
import { sandboxEmail } from '@/server/providers/email/sandbox';
import { smtp } from '@/server/providers/email/smtp';
import { httpRegister } from '@/server/providers/exclusion-register/http';
import { sandboxRegister } from '@/server/providers/exclusion-register/sandbox';
import { httpFeed } from '@/server/providers/feed/http';
import { sandboxFeed } from '@/server/providers/feed/sandbox';
import { firebase } from '@/server/providers/phone-token/firebase';
import { sandboxSms } from '@/server/providers/sms/sandbox';
import { twilio } from '@/server/providers/sms/twilio';
import { facebook } from '@/server/providers/social/facebook';
import { google } from '@/server/providers/social/google';
import { sandboxFacebook, sandboxGoogle } from '@/server/providers/social/sandbox';

export const PROVIDERS = [
  sandboxSms,
  twilio,
  firebase,
  sandboxEmail,
  smtp,
  altcha,
  turnstile,
  sandboxGoogle,
  google,
  sandboxFacebook,
  facebook,
  sandboxCashier,
  hostedCashier,
  sandboxAggregator,
  hub88,
  sandboxFeed,
  httpFeed,
  sandboxRegister,
  httpRegister,
];
