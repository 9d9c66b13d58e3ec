import { computed, ref, watch, type WritableComputedRef } from 'vue'
import { token } from '@/shared/api/token'
import { isAdmin, ownShops } from '@/shared/session'
import { useNumberFilter } from './useTable'

const lastChosen = ref<number>()
watch(token, () => (lastChosen.value = undefined))

export function managesShop(id?: number): boolean {
  return isAdmin.value || ownShops.value.some(({ shopId }) => shopId === id)
}

/** The shop of a screen that is about one: the address's, the one on the screen before, or the owner's first. */
export function useChosenShop(): WritableComputedRef<number | undefined> {
  const asked = useNumberFilter('shop')
  const chosen = computed<number | undefined>({
    get: () => [asked.value, lastChosen.value, ownShops.value[0]?.shopId].find((id) => id && managesShop(id)),
    set: (id) => (asked.value = id),
  })
  watch(chosen, (id) => (lastChosen.value = id), { immediate: true })
  return chosen
}
