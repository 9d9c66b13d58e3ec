import { fileURLToPath } from 'node:url'
import openapiTypes, { astToString } from 'openapi-typescript'

export const apiTypesFile = fileURLToPath(new URL('../src/shared/api/schema.d.ts', import.meta.url))

/**
 * The TypeScript source that describes a running server's routes.
 * @param {string} serverUrl
 * @returns {Promise<string>}
 */
export async function apiTypesOf(serverUrl) {
  const response = await fetch(new URL('/openapi.json', serverUrl))
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`)
  const tree = await openapiTypes(await response.json(), { alphabetize: true })
  return `// Generated from /openapi.json by \`npm run api -- URL\`. Do not edit.\n\n${astToString(tree)}`
}
