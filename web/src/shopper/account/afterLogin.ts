import type { LocationQuery } from 'vue-router'

/** Where the login page leads. It is never another site. */
export function pathAfterLogin({ next }: LocationQuery): string {
  return typeof next === 'string' && /^\/(?![/\\])/.test(next) ? next : '/'
}
