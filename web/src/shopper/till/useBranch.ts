import { computed, type ComputedRef, ref, type WritableComputedRef } from 'vue'
import { isAdmin, workplaces } from '@/shared/session'
import { readStored, writeStored } from '@/shared/storage'
import { t } from './texts'

export interface Post {
  /** An admin who stands at no branch has none. */
  shopId?: number
  shopName: string
}

interface Branch {
  posts: ComputedRef<Post[]>
  post: WritableComputedRef<Post | undefined>
}

const storageName = 'tillBranch'

/** Where this till stands. Someone with several posts must say, since a guess would credit the wrong branch. The device remembers. */
export function useBranch(): Branch {
  const remembered = ref(readStored(storageName))
  const keyOf = (post?: Post): string | undefined => post && String(post.shopId ?? 'any')

  const posts = computed<Post[]>(() => {
    const notClosed = workplaces.value.filter(({ status }) => status !== 'closed')
    if (isAdmin.value) return [...notClosed, { shopName: t('anyShop') }]
    // With only closed shops, the till's refusal says so.
    return notClosed.length > 0 ? notClosed : workplaces.value
  })
  const chosenPost = computed<Post | undefined>(() => posts.value.find((one) => keyOf(one) === remembered.value))
  // When the chosen branch has closed, the till must not move to the last one unasked.
  const hasLostItsBranch = computed<boolean>(() => !chosenPost.value && workplaces.value.some((one) => keyOf(one) === remembered.value))
  const post = computed<Post | undefined>({
    get: () => (posts.value.length === 1 && !hasLostItsBranch.value ? posts.value[0] : chosenPost.value),
    set(chosen) {
      remembered.value = keyOf(chosen)
      writeStored(storageName, remembered.value)
    },
  })
  return { posts, post }
}
