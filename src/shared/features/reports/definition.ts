import { reportEndpoints } from './endpoints';

export const endpoints = reportEndpoints;
