import { reactive, watch } from 'vue'
import { api, send } from '@/shared/api/client'
import { token } from '@/shared/api/token'
import type { Blog } from '@/shared/api/types'

// My likes since the lists were loaded, so that every copy of a blog on any screen agrees.
const changes = reactive(new Map<number, boolean>())
watch(token, () => changes.clear())

export function isLiked(blog: Blog): boolean {
  return changes.get(blog.id) ?? blog.isLike ?? false
}

export function likeCount(blog: Blog): number {
  return (blog.liked ?? 0) + Number(isLiked(blog)) - Number(blog.isLike ?? false)
}

/** Shows the change at once, and takes it back if the server refuses. */
export async function toggleLike(blog: Blog): Promise<void> {
  const before = isLiked(blog)
  changes.set(blog.id, !before)
  try {
    await send(api.PUT('/blog/like/{id}', { params: { path: { id: blog.id } } }))
  } catch (error) {
    changes.set(blog.id, before)
    throw error
  }
}
