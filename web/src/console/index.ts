// The router imports this file when an address under /console is first opened, and adds these routes.
// Paths are absolute ('/console/...'). `meta.needsLogin` sends a visitor to the login page and back; whether
// the person is an admin is the console's to check, by `account` in shared/session.ts.
import type { RouteRecordRaw } from 'vue-router'

export const routes: RouteRecordRaw[] = []
