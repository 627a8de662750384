import { AnnouncementsFile, BannersFile, HelpFile, PagesFile, PopupsFile, PromotionsFile } from './content';
import { JurisdictionFile } from './jurisdiction';
import { LayoutFile } from './layout';
import { OperationsFile } from './operations';
import { RegisterFile } from './register';
import { MissionsFile, PointsFile, VipFile } from './rewards';
import { TenantFile } from './tenant';
import { ThemeFile } from './theme';
import { WhitelabelFile } from './whitelabel';

/** Every settings file of a tenant folder, by its path in the folder. */
export const TENANT_FILES = {
  'tenant.json': TenantFile,
  'whitelabel.json': WhitelabelFile,
  'register.json': RegisterFile,
  'theme.json': ThemeFile,
  'layout.json': LayoutFile,
  'operations.json': OperationsFile,
  'jurisdiction.json': JurisdictionFile,
  'content/banners.json': BannersFile,
  'content/announcements.json': AnnouncementsFile,
  'content/promotions.json': PromotionsFile,
  'content/missions.json': MissionsFile,
  'content/vip.json': VipFile,
  'content/points.json': PointsFile,
  'content/popups.json': PopupsFile,
  'content/pages.json': PagesFile,
  'content/help.json': HelpFile,
};

export type TenantFileName = keyof typeof TENANT_FILES;

export const TENANT_FILE_NAMES = Object.keys(TENANT_FILES) as TenantFileName[];

/** The valid, normalised contents of the files that a folder has. */
export type TenantFiles = { [N in TenantFileName]?: (typeof TENANT_FILES)[N]['static'] };

/** The name of a file's JSON Schema in `schemas/`. */
export function schemaFileName(file: string): string {
  return file.replace(/^.*\//, '').replace('.json', '.schema.json');
}
