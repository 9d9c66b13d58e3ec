<script setup lang="ts">
import { api, dataOf } from '@/shared/api/client'
import type { Shop } from '@/shared/api/types'
import LoadState from '@/shared/LoadState.vue'
import { useLoad } from '@/shared/useLoad'
import ShopCard from './ShopCard.vue'
import { t } from './texts'

const props = defineProps<{ shop: Shop }>()

const similar = useLoad(async () => {
  const { id, typeId, x, y } = props.shop
  const shops = await dataOf(api.GET('/shop/of/type', { params: { query: { typeId, x, y, size: 5 } } }))
  return shops.filter((other) => other.id !== id)
})
</script>

<template>
  <section v-if="similar.data?.length !== 0" class="stack">
    <h2 class="section-title">{{ t('similar') }}</h2>
    <LoadState compact :loading="similar.loading" :error="similar.error" @retry="similar.reload">
      <div class="card-grid"><ShopCard v-for="other in similar.data" :key="other.id" :shop="other" /></div>
    </LoadState>
  </section>
</template>
