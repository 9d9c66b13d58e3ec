import './shared/polyfills'
import { createApp } from 'vue'
import App from './App.vue'
import { router } from './router'
import './shared/base.css'
import { loadPagePolyfills } from './shared/polyfills/page'
// It notes the address before any screen can change it.
import './shared/weChat'

// If one fails to load, most screens work all the same.
void loadPagePolyfills().finally(() => createApp(App).use(router).mount('#app'))
