// My likes since the lists were loaded, so that every copy of a blog on any screen agrees.
import { shallowReactive, watch } from 'vue'
import { api, dataOf, isOutcomeUnknown, send } from '@/shared/api/client'
import { sendOrFindDone } from '@/shared/api/once'
import { token } from '@/shared/api/token'
import type { Blog } from '@/shared/api/types'
import { common } from '@/shared/texts'

interface Change {
  liked: boolean
  /** It overrules the copies up to this number. Later ones know better, as I may have used another device since. */
  lastCopy: number
}

const changes = shallowReactive(new Map<number, Change | undefined>())
/** The blogs whose last like or unlike got no answer. */
const unsure = new Set<number>()
watch(token, () => {
  changes.clear()
  unsure.clear()
})

let copyCount = 0
const copyNumbers = new WeakMap<Blog, number>()

/** Copies are numbered as they are first shown. */
function numberOf(copy: Blog): number {
  const number = copyNumbers.get(copy) ?? ++copyCount
  copyNumbers.set(copy, number)
  return number
}

export function isLiked(blog: Blog): boolean {
  const change = changes.get(blog.id)
  return numberOf(blog) <= (change?.lastCopy ?? 0) ? change?.liked === true : blog.isLike === true
}

export function likeCount(blog: Blog): number {
  return (blog.liked ?? 0) + Number(isLiked(blog)) - Number(blog.isLike ?? false)
}

async function readLiked(id: number): Promise<boolean> {
  const blog = await dataOf(api.GET('/blog/{id}', { params: { path: { id }, query: { preview: true } } }))
  return blog.isLike === true
}

/** Finds out what became of a like that got no answer. */
export async function settleLike({ id }: Blog): Promise<void> {
  if (!unsure.has(id)) return
  const liked = await readLiked(id).catch(() => undefined)
  // A tap may have overtaken the answer.
  if (liked !== undefined && unsure.delete(id)) changes.set(id, { liked, lastCopy: copyCount })
}

/** Shows the change at once, and takes it back unless the server confirms it. */
export async function setLiked({ id }: Blog, liked: boolean): Promise<void> {
  const before = changes.get(id)
  changes.set(id, { liked, lastCopy: Infinity })
  unsure.delete(id)
  try {
    await sendOrFindDone(
      () => send(api.PUT('/blog/like/{id}', { params: { path: { id } }, body: { liked } })),
      async () => (await readLiked(id)) === liked,
      common('shownWhenOnline'),
    )
    changes.set(id, { liked, lastCopy: copyCount })
  } catch (error) {
    changes.set(id, before)
    if (isOutcomeUnknown(error)) unsure.add(id)
    throw error
  }
}
