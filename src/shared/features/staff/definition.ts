import { staffEndpoints } from './endpoints';

export const endpoints = staffEndpoints;

export const officeErrors = {
  staff_wrong_credentials: 'The username, password or code is not right.',
  staff_link_expired: 'This link has expired or was already used. Ask an admin for a new one.',
  staff_name_invalid: 'Use 3 to 40 letters, digits, dots, hyphens and underscores.',
  staff_name_taken: 'That username already belongs to a member of staff.',
  staff_unknown: 'No member of staff has that username.',
  staff_password_short: 'Use at least 12 characters.',
  staff_of_family: "Only a family's own admins can change its staff.",
  staff_brand_unknown: 'That brand is not in your family.',
  staff_switch_expired:
    'The switch to this brand took too long, or was already used. Go back and switch again.',
  staff_self: 'You cannot change your own account. Ask another admin.',
};
