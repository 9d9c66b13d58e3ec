<script setup lang="ts">
import { computed } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import type { Shop } from '@/shared/api/types'
import LoadState from '@/shared/LoadState.vue'
import { useLoad } from '@/shared/useLoad'
import { convert, metresBetween } from './geometry'
import { devicePlace, locateIfAllowed } from './position'
import ShopCard from './ShopCard.vue'
import { t } from './texts'

const props = defineProps<{ shop: Shop }>()

const similar = useLoad(async () => {
  const { id, typeId, x, y } = props.shop
  const shops = await dataOf(api.GET('/shop/of/type', { params: { query: { typeId, x, y, size: 5 } } }))
  return shops.filter((other) => other.id !== id)
})

const shops = computed<Shop[] | undefined>(() => {
  const person = devicePlace.value && convert(devicePlace.value)
  return person ? similar.data?.map((other) => ({ ...other, distance: metresBetween(person, other) })) : similar.data
})

void locateIfAllowed()
</script>

<template>
  <section v-if="similar.data?.length !== 0" class="stack">
    <h2 class="section-title">{{ t('similar') }}</h2>
    <LoadState compact :loading="similar.loading" :error="similar.error" @retry="similar.reload">
      <div class="card-grid">
        <ShopCard v-for="other in shops" :key="other.id" :shop="other" :from="devicePlace ? 'fromYou' : 'fromThisShop'" />
      </div>
    </LoadState>
  </section>
</template>
