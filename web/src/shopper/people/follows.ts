import { reactive, ref, watch } from 'vue'
import { api, dataOf, send } from '@/shared/api/client'
import { token } from '@/shared/api/token'

/** Whether I follow each person asked about so far, shared so that all their buttons agree. */
export const followed = reactive(new Map<number, boolean>())

/** Grows with each change, for screens that show counts. */
export const followChanges = ref(0)

watch(token, () => followed.clear())

export async function loadFollowed(id: number): Promise<void> {
  followed.set(id, await dataOf(api.GET('/follow/or/not/{id}', { params: { path: { id } } })))
}

export async function setFollowed(id: number, isFollow: boolean): Promise<void> {
  await send(api.PUT('/follow/{id}/{isFollow}', { params: { path: { id, isFollow } } }))
  followed.set(id, isFollow)
  followChanges.value += 1
}
