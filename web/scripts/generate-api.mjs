import { writeFileSync } from 'node:fs'
import { apiTypesFile, apiTypesOf } from './api-types.mjs'

writeFileSync(apiTypesFile, await apiTypesOf(process.argv[2] ?? 'http://127.0.0.1:8081'))
