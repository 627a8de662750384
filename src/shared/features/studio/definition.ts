import { previewEndpoints, previewErrors } from './endpoints/previews';

export const endpoints = { ...previewEndpoints };

export const officeErrors = { ...previewErrors };
