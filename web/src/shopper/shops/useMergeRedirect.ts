import { useRouter } from 'vue-router'
import type { Shop } from '@/shared/api/types'
import { useIsOpen } from '../ui/useIsOpen'

/** For a screen whose address names a shop. Pass it the shop that was read: if that was merged, the address becomes the other's. */
export function useMergeRedirect(askedId: number): (shop: Shop) => Promise<Shop> {
  const router = useRouter()
  const isOpen = useIsOpen()
  return async (shop) => {
    if (shop.id !== askedId && isOpen()) await router.replace({ params: { id: shop.id } })
    return shop
  }
}
