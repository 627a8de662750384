import { Type } from '@sinclair/typebox';
import { closedObject } from '@/shared/schema-parts';
import { catalogueEndpoints } from './endpoints/catalogue';
import { draftEndpoints } from './endpoints/drafts';
import { factEndpoints } from './endpoints/facts';
import { fileEndpoints } from './endpoints/files';
import { historyEndpoints } from './endpoints/history';
import { previewEndpoints, previewErrors } from './endpoints/previews';
import { reviewEndpoints } from './endpoints/review';
import { settingsEndpoints } from './endpoints/settings';

export const endpoints = {
  ...catalogueEndpoints,
  ...draftEndpoints,
  ...factEndpoints,
  ...fileEndpoints,
  ...historyEndpoints,
  ...reviewEndpoints,
  ...previewEndpoints,
  ...settingsEndpoints,
};

export const operations = {
  studio: Type.Optional(
    closedObject(
      {
        maxStorageMb: Type.Optional(
          Type.Integer({
            description:
              "The most that the brand's stored files may take before uploads are refused. Defaults to 2000.",
            minimum: 0,
          }),
        ),
        requireApproval: Type.Optional(
          Type.Boolean({
            description: 'A draft must be approved or published by an admin who has not edited it.',
          }),
        ),
      },
      { description: 'Editing and publishing in the Studio.' },
    ),
  ),
};

export const officeErrors = {
  site_unknown: 'You cannot edit a brand or family of that name here.',
  site_unreadable: 'The site cannot be edited until its folder is mended. {0}',
  site_incomplete:
    'The folder has just lost {0}, and may be in the middle of a copy. Try again in half a minute.',
  revision_unknown: 'The history has no revision {0}.',
  not_a_site_file: 'A draft can change only the site files, and {0} is not one.',
  site_file_malformed: '{0} does not have the shape of that file.',
  asset_unknown: "{0} is not one of this brand's files. Upload it again.",
  file_unusable: '{0}',
  storage_full:
    'There is no room for it: this brand can store {0} MB of files. Ask whoever runs the server for more.',
  draft_unknown: 'There is no such draft. A draft is deleted 30 days after it was published or discarded.',
  draft_unreadable: 'No draft was made.\n{0}',
  draft_closed: 'This draft has been {0}.',
  draft_changed: 'The draft or the live site has changed since this review. Look over it again.',
  site_changed: 'The live site has changed since this list was made. Look over it again.',
  draft_clashes: 'The live site has changed some of the same values. Choose which to keep, and then publish.',
  draft_empty: 'This draft changes nothing.',
  draft_has_errors: 'Nothing was published, because of an error: {0}',
  draft_too_large: 'A draft can change up to {0} MB of text. Publish this one, and go on in another.',
  too_many_drafts: 'There are {0} open drafts, which is the limit. Discard one that is no longer needed.',
  approval_needed: 'This needs the approval of an admin who has not edited it.',
  approval_own: 'You have edited this draft, so another admin must approve it.',
  ...previewErrors,
};
