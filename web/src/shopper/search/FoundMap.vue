<!-- The first shops that a search finds. -->
<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import { shopTypeIcon } from '@/shared/pictures'
import { useLoad } from '@/shared/useLoad'
import { widestRadius } from '../shops/filters'
import { convert, metresBetween, type Point } from '../shops/geometry'
import PinMap from '../shops/PinMap.vue'
import type { MappedShop } from '../shops/shopsInView'
import { t } from './texts'
import type { SearchQuery } from './useSearch'

const props = defineProps<{ query: SearchQuery }>()

const mostShops = 50

const map = useTemplateRef<InstanceType<typeof PinMap>>('map')
const centre = computed<Point>(() => convert(props.query))
const found = useLoad(async () => {
  const [{ shops }, types] = await Promise.all([
    dataOf(api.GET('/search', { params: { query: { ...props.query, size: mostShops } } })),
    dataOf(api.GET('/shop-type/list')),
  ])
  return shops.map((shop) => ({ ...shop, icon: types.find(({ id }) => id === shop.typeId)?.icon }))
}, () => props.query)

const summary = computed<string | undefined>(() => found.data && t(found.data.length < mostShops ? 'mapped' : 'firstMapped', { n: found.data.length }))

function pictureOf({ id }: MappedShop): string {
  return shopTypeIcon(found.data?.find((shop) => shop.id === id)?.icon ?? '')
}

watch(() => found.data, (shops) => {
  if (!shops) return
  // Shops in another town would all shrink to one pin beside the person.
  const near = shops.filter((shop) => metresBetween(centre.value, shop) <= widestRadius)
  if (shops[0] && near.length === 0) map.value?.frame(shops[0], shops)
  else map.value?.frame(centre.value, near)
})
</script>

<template>
  <PinMap ref="map" :centre="centre" :shops="found.data" :picture-of="pictureOf" :summary="summary" :error="found.error" @retry="found.reload" />
</template>
