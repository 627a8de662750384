import '/@vite/client';
import '@vitejs/plugin-react/preamble';
import '../src/client/app/staff-entry.ts';
