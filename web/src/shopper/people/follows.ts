import { reactive, ref, watch } from 'vue'
import { api, dataOf, send } from '@/shared/api/client'
import { sendOrFindDone } from '@/shared/api/once'
import { token } from '@/shared/api/token'
import { common } from '@/shared/texts'

/** Whether I follow each person asked about so far, shared so that all their buttons agree. */
export const followed = reactive(new Map<number, boolean>())

/** Grows with each change, for screens that depend on whom I follow. */
export const followChanges = ref(0)

watch(token, () => followed.clear())

function readFollowed(id: number): Promise<boolean> {
  return dataOf(api.GET('/follow/or/not/{id}', { params: { path: { id } } }))
}

export async function loadFollowed(id: number): Promise<void> {
  const before = followed.get(id)
  const isFollowed = await readFollowed(id)
  // A tap may have overtaken the answer.
  if (followed.get(id) === before) followed.set(id, isFollowed)
}

export async function setFollowed(id: number, isFollow: boolean): Promise<void> {
  await sendOrFindDone(
    () => send(api.PUT('/follow/{id}/{isFollow}', { params: { path: { id, isFollow } } })),
    async () => (await readFollowed(id)) === isFollow,
    common('shownWhenOnline'),
  )
  followed.set(id, isFollow)
  followChanges.value += 1
}
