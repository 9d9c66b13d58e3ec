<!-- Listed shops that may be the one being typed. They are only a hint, so a failure to find them shows nothing. -->
<script setup lang="ts">
import { watch } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import type { DataAt } from '@/shared/api/types'
import { formatDistance } from '@/shared/format'
import { coordinateLimits, numberProblem } from '@/shared/numbers'
import { useLoad } from '@/shared/useLoad'
import AppButton from '../ui/AppButton.vue'
import type { NewShop } from './newShop'
import { t } from './texts'

type Duplicate = DataAt<'/shop/duplicates'>[number] & { isOwned: boolean }

const props = defineProps<{ shop: NewShop }>()
defineEmits<{ claim: [shopId: number] }>()

const typingPauseMs = 400

async function findDuplicates(): Promise<Duplicate[]> {
  const { name, x = NaN, y = NaN } = props.shop
  if (!name || numberProblem(x, coordinateLimits.x) || numberProblem(y, coordinateLimits.y)) return []
  const found = await dataOf(api.GET('/shop/duplicates', { params: { query: { name, x, y } } }))
  return Promise.all(found.map(async (shop) => ({ ...shop, isOwned: await dataOf(api.GET('/shop/{id}/owned', { params: { path: { id: shop.id } } })) })))
}

const duplicates = useLoad(findDuplicates)

watch([() => props.shop.name, () => props.shop.x, () => props.shop.y], (_typed, _before, onCleanup) => {
  const timer = setTimeout(duplicates.reload, typingPauseMs)
  onCleanup(() => clearTimeout(timer))
})
</script>

<template>
  <div v-if="duplicates.data?.length && !duplicates.error" class="receipt" role="status">
    <b>{{ t('maybeListed') }}</b>
    <ul>
      <li v-for="one in duplicates.data" :key="one.id" class="row">
        <div class="grow">
          {{ one.name }}
          <p class="muted">{{ one.address }} · {{ formatDistance(one.distance) }}</p>
        </div>
        <span v-if="one.isOwned" class="tag quiet">{{ t('hasOwner') }}</span>
        <AppButton v-else size="small" @click="$emit('claim', one.id)">{{ t('claimInstead') }}</AppButton>
      </li>
    </ul>
  </div>
</template>

<style scoped>
li { padding: 4px 0; }
</style>
