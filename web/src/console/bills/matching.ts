import { api, ApiError, dataOf, fetchWithin, fileBody, maxFileBytes } from '@/shared/api/client'
import type { Bill } from '../types'
import { t } from './texts'

/** A busy day's bill is large, and the reply comes only once all of it is matched. */
const timeoutMs = 600_000

/** Matches the file, or without one the bill that the server fetches from the provider. */
export async function matchBill(provider: string, day: string, file?: File): Promise<Bill> {
  const request = { params: { path: { provider, day } }, fetch: fetchWithin(timeoutMs) }
  if (!file) return dataOf(api.POST('/admin/bills/{provider}/{day}/check', request))
  if (file.size > maxFileBytes) throw new ApiError('too_large', t('tooLarge'), 413)
  return dataOf(api.POST('/admin/bills/{provider}/{day}', { ...request, ...fileBody(file) }))
}
