import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { alias } from '../scripts/aliases.js';
import { recordTenants } from './recorder/plugin.ts';

export default defineConfig({
  plugins: [react(), recordTenants(resolve(process.env.TENANTS_DIR ?? './tenants'))],
  publicDir: false,
  resolve: { alias },
});
