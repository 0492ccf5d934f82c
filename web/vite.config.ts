import { defineConfig } from "vite";

export default defineConfig({
  build: { outDir: "../src/monstertable/server/client", emptyOutDir: true, assetsInlineLimit: 0 },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8765", ws: true } } },
});
