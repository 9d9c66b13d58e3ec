import { api, ApiError, dataOf, isRefusal } from '@/shared/api/client'
import { splitPictures } from '@/shared/pictures'
import { previewShop } from '@/shared/previewShop'
import { me } from '@/shared/session'
import type { Draft } from './draft'
import { t } from './texts'

export interface PublishedBlog {
  draft: Draft
  revision: number
}

/** One of my blogs, as the form holds it. If its shop is gone, the form asks for another. */
export async function readPublished(id: number): Promise<PublishedBlog> {
  const blog = await dataOf(api.GET('/blog/{id}', { params: { path: { id }, query: { preview: true } } }))
  if (blog.userId !== me.value?.id) throw new ApiError('not_allowed', t('notYours'), 403)
  const shop = await previewShop(blog.shopId).catch((error: unknown) => {
    if (!isRefusal(error, 'not_found')) throw error
    return undefined
  })
  return { draft: { title: blog.rawTitle, content: blog.rawContent, pictures: splitPictures(blog.images), shop }, revision: blog.revision }
}
