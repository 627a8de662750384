import { OFFICE_PATH } from '../office/roles';

/** The folders of calls and files. A miss under these gets no HTML page, which would only confuse whoever asked. */
export const NOT_A_PAGE = /^\/(wps|lgw|lotto\/lgw|ofrep|sandbox|assets|art|brand)\//;

const FILES = [
  '/404',
  '/healthz',
  '/readyz',
  '/openapi.json',
  '/robots.txt',
  '/sitemap.xml',
  '/manifest.webmanifest',
  '/favicon.ico',
];

/** Whether the server has a use of its own for this path, besides the site's routes. */
export function isServerPath(path: string): boolean {
  return NOT_A_PAGE.test(path) || FILES.includes(path) || `${path}/`.startsWith(`${OFFICE_PATH}/`);
}
