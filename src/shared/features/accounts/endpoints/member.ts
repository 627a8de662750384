import { Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { maybeTyped, NOTHING } from '@/shared/api/parts';
import { AVATARS } from '@/shared/avatars';
import { recordOf } from '@/shared/records';
import { oneOf } from '@/shared/schema-parts';
import { MEMBERS, SIGNED_IN } from '@/shared/tenant/gate';
import { CUSTOM_INPUT, CUSTOM_OUTPUT } from '../custom-fields/wire';
import { PROFILE_FIELDS } from '../profile-fields';
import { MemberInfo } from './parts';

const ProfileValues = Type.Object(recordOf(PROFILE_FIELDS, () => maybeTyped()));

const Icon = Type.Object({ avatar: oneOf(AVATARS), url: Type.String() });

export const memberEndpoints = {
  memberInfo: {
    method: 'GET',
    path: '/wps/member/info',
    moduleId: 'COMM3',
    summary: 'Who is signed in',
    gate: SIGNED_IN,
    duringForcedChange: true,
    request: NOTHING,
    response: MemberInfo,
  },
  firstLogin: {
    method: 'POST',
    path: '/wps/member/firstLogin',
    moduleId: 'COMM3',
    summary: 'Record that a new member has been welcomed',
    gate: MEMBERS,
    duringForcedChange: true,
    request: NOTHING,
    response: NOTHING,
  },
  icon: {
    method: 'GET',
    path: '/wps/member/info/icon',
    moduleId: 'COMM3',
    summary: "The member's avatar",
    gate: SIGNED_IN,
    request: NOTHING,
    response: Icon,
  },
  setIcon: {
    method: 'PUT',
    path: '/wps/member/info/icon',
    moduleId: 'COMM3',
    summary: 'Choose an avatar',
    gate: MEMBERS,
    request: Type.Object({ avatar: oneOf(AVATARS) }),
    response: Icon,
  },
  profile: {
    method: 'GET',
    path: '/wps/member/profile',
    moduleId: 'COMM3',
    summary: "The member's details",
    gate: MEMBERS,
    request: NOTHING,
    response: Type.Object({
      values: ProfileValues,
      ...CUSTOM_OUTPUT,
      invitationCode: Type.String({ description: "An agent's affiliate code, or a member's referral code." }),
      upline: Type.Optional(Type.String({ description: "The account of the member's agent." })),
      joinedDateStr: Type.String(),
    }),
  },
  updateProfile: {
    method: 'PUT',
    path: '/wps/member/profile',
    moduleId: 'COMM3',
    summary: 'Change the details that are given. A blank removes one',
    gate: MEMBERS,
    request: Type.Object({ ...ProfileValues.properties, ...CUSTOM_INPUT }),
    response: MemberInfo,
  },
} satisfies Record<string, Endpoint>;
