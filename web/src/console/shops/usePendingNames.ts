import { api, dataOf } from '@/shared/api/client'
import { onReturn } from '@/shared/onReturn'
import { isAdmin } from '@/shared/session'
import { type Load, useLoad } from '@/shared/useLoad'

/** The new names that this owner is waiting for, by shop. An admin's renames never wait. */
export function usePendingNames(): Load<Map<number | undefined, string>> {
  const names = useLoad(async () => {
    const applications = isAdmin.value ? [] : await dataOf(api.GET('/merchant/applications', { params: { query: { size: 50 } } }))
    return new Map(applications.filter(({ kind, status }) => kind === 'rename' && status === 'pending').map(({ shopId, name }) => [shopId, name]))
  })
  onReturn(names.refresh)
  return names
}
