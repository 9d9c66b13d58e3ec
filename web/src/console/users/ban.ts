import { api, send } from '@/shared/api/client'
import { common } from '@/shared/texts'
import { attemptUntilSure, confirmed } from '../parts/actions'
import { t } from './texts'

/** Asks, and then bans the user or lifts the ban. Never rejects. */
export async function setBanned(id: number, name: string, banned: boolean): Promise<void> {
  if (!(await confirmed(t(banned ? 'ban' : 'liftBan'), t(banned ? 'confirmBan' : 'confirmLiftBan', { name })))) return
  await attemptUntilSure(() => send(api.PUT('/admin/users/{id}/ban', { params: { path: { id } }, body: { banned } })), common('saved'))
}
