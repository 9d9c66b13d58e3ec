import { reactive, ref, watch } from 'vue'
import { api, dataOf, send } from '@/shared/api/client'
import { sendUntilSure } from '@/shared/api/once'
import { token } from '@/shared/api/token'

/** Whether I follow each person asked about so far, shared so that all their buttons agree. */
export const followed = reactive(new Map<number, boolean>())

/** Grows with each change, for screens that depend on whom I follow. */
export const followChanges = ref(0)

watch(token, () => followed.clear())

export async function loadFollowed(id: number): Promise<void> {
  const before = followed.get(id)
  const isFollowed = await dataOf(api.GET('/follow/or/not/{id}', { params: { path: { id } } }))
  // A tap may have overtaken the answer.
  if (followed.get(id) === before) followed.set(id, isFollowed)
}

export async function setFollowed(id: number, isFollow: boolean): Promise<void> {
  await sendUntilSure(() => send(api.PUT('/follow/{id}/{isFollow}', { params: { path: { id, isFollow } } })))
  followed.set(id, isFollow)
  followChanges.value += 1
}
