import { fileURLToPath } from 'node:url'
import vue from '@vitejs/plugin-vue'
import { defineConfig, type Plugin } from 'vite'
import { coreJs, cssFallbacks, target } from './scripts/old-browsers.mjs'

const server = process.env.LINLI_URL ?? 'http://127.0.0.1:8081'

// Vant embeds its icon font, but also names a copy on a CDN for browsers older than any that we support.
const dropVantCdnFont: Plugin = {
  name: 'drop-vant-cdn-font',
  enforce: 'pre',
  transform: (css, id) =>
    id.endsWith('vant/es/icon/index.css') ? css.replace(/,url\(\/\/[^)]+\) format\("woff"\)/, '') : undefined,
}

export default defineConfig({
  base: '/app/',
  plugins: [vue({ template: { compilerOptions: { isCustomElement: (tag) => tag === 'shopper-app' } } }), dropVantCdnFont, coreJs()],
  worker: { plugins: () => [coreJs()] },
  css: { postcss: { plugins: [cssFallbacks] } },
  resolve: { alias: { '@': fileURLToPath(new URL('./src', import.meta.url)) } },
  define: {
    __VUE_I18N_FULL_INSTALL__: false,
    __VUE_I18N_LEGACY_API__: false,
    __INTLIFY_PROD_DEVTOOLS__: false,
  },
  build: {
    target,
    outDir: '../build/web',
    emptyOutDir: true,
    reportCompressedSize: false,
    // Only the console's libraries are this large, and shoppers never load them.
    chunkSizeWarningLimit: 1200,
  },
  server: { proxy: { '/api': server, '/imgs': server, '/app/demo': server } },
})
