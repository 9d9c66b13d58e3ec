import { computed, ref, watch, type WritableComputedRef } from 'vue'
import { useRoute } from 'vue-router'
import { token } from '@/shared/api/token'
import { actsAs, ownShops } from '@/shared/session'
import { sectionAt } from '../sections'
import { useNumberFilter } from './useTable'

const lastChosen = ref<number>()
watch(token, () => (lastChosen.value = undefined))

/** A role that opens a section does so for every shop. */
function mayChoose(id: number, path: string): boolean {
  const roles = sectionAt(path)?.openTo.filter((capacity) => capacity !== 'owner') ?? []
  return actsAs(...roles) || ownShops.value.some(({ shopId }) => shopId === id)
}

/** The shop of a screen that is about one: the address's, the one on the screen before, or the owner's first. */
export function useChosenShop(): WritableComputedRef<number | undefined> {
  const { path } = useRoute()
  const asked = useNumberFilter('shop')
  const chosen = computed<number | undefined>({
    get: () => [asked.value, lastChosen.value, ownShops.value[0]?.shopId].find((id) => id && mayChoose(id, path)),
    set: (id) => (asked.value = id),
  })
  watch(chosen, (id) => (lastChosen.value = id), { immediate: true })
  return chosen
}
