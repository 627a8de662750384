import { defineProvider } from '../define-provider';

export const sandboxRegister = defineProvider({
  kind: 'exclusionRegister',
  name: 'sandbox',
  description: 'Lists anyone whose e-mail address ends in "@register.example".',
  sandbox: true,
  create:
    () =>
    ({ email }) =>
      Promise.resolve(email?.toLowerCase().endsWith('@register.example') ?? false),
});
