import { computed } from 'vue'
import { ownShops } from '@/shared/session'

/** The merchants that I own, each under the name of one of its shops. */
export const myMerchants = computed<{ id: number; name: string }[]>(() => {
  const names = new Map<number, string>()
  for (const { merchantId, shopName } of ownShops.value) if (merchantId && !names.has(merchantId)) names.set(merchantId, shopName)
  return [...names].map(([id, name]) => ({ id, name }))
})
