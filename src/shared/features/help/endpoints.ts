import { Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';

const HelpArticle = Type.Object({ id: Type.String(), title: Type.String() });

export const helpEndpoints = {
  helpTopics: {
    method: 'GET',
    path: '/wps/system/helpCenter/topics',
    moduleId: 'COMM3',
    summary: 'The titles of the help articles',
    request: Type.Object({}),
    response: Type.Array(HelpArticle),
  },
  helpCentre: {
    method: 'GET',
    path: '/wps/system/helpCenter',
    moduleId: 'COMM3',
    summary: 'The help articles',
    request: Type.Object({}),
    response: Type.Array(
      Type.Object({ ...HelpArticle.properties, content: Type.String({ description: 'Sanitised HTML.' }) }),
    ),
  },
} satisfies Record<string, Endpoint>;
