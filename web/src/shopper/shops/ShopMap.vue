<script setup lang="ts">
import * as leaflet from 'leaflet'
import 'leaflet/dist/leaflet.css'
import { onActivated, onBeforeUnmount, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import type { Shop } from '@/shared/api/types'
import { site } from '@/shared/site'
import { distanceRings, markCrowdedNames, onMap, originMarker, shopMarker } from './mapLayers'
import type { Place } from './position'
import ShopCard from './ShopCard.vue'
import { t } from './texts'

const props = defineProps<{ shops: Shop[]; origin: Place; icon: string }>()

const canvas = useTemplateRef<HTMLElement>('canvas')
const chosen = shallowRef<Shop>()
const markers = leaflet.layerGroup()
let map: leaflet.Map | undefined

function draw(): void {
  const centre = onMap(props.origin)
  const bounds = centre.toBounds(600)
  chosen.value = undefined
  markers.clearLayers().addLayer(originMarker(centre))
  if (!site().tileUrl) distanceRings(centre).forEach((ring) => markers.addLayer(ring))
  for (const shop of props.shops) {
    const marker = shopMarker(shop, props.icon).on('click keypress', () => (chosen.value = shop))
    markers.addLayer(marker)
    bounds.extend(marker.getLatLng())
  }
  map?.fitBounds(bounds, { padding: [52, 52], animate: false })
  thinNames()
}

function thinNames(): void {
  if (canvas.value) markCrowdedNames(canvas.value)
}

onMounted(() => {
  if (!canvas.value) return
  const { tileUrl, tileAttribution } = site()
  map = leaflet.map(canvas.value, { zoomControl: false, attributionControl: false, zoomSnap: 0.25, maxZoom: 18 })
  map.on('click', () => (chosen.value = undefined))
  map.on('moveend', thinNames)
  leaflet.control.zoom({ position: 'topright', zoomInTitle: t('zoomIn'), zoomOutTitle: t('zoomOut') }).addTo(map)
  leaflet.control.scale({ position: 'topleft', imperial: false }).addTo(map)
  if (tileUrl) {
    leaflet.control.attribution({ prefix: false }).addTo(map)
    leaflet.tileLayer(tileUrl, { attribution: tileAttribution, referrerPolicy: 'origin' }).addTo(map)
  }
  markers.addTo(map)
  draw()
})
watch(() => [props.shops, props.origin], draw)
onActivated(() => map?.invalidateSize())
onBeforeUnmount(() => map?.remove())
</script>

<template>
  <section class="shop-map" :aria-label="t('map')">
    <div ref="canvas" class="canvas" />
    <ShopCard v-if="chosen" class="chosen" :shop="chosen" />
  </section>
</template>

<style scoped>
.shop-map { position: relative; overflow: hidden; border-radius: var(--radius); isolation: isolate; }
.shop-map .canvas { z-index: 0; height: 100%; background: linear-gradient(#fff9 1px, transparent 0) 0 0 / 40px 40px, linear-gradient(90deg, #fff9 1px, transparent 0) 0 0 / 40px 40px, #e9f0ea; font: inherit; }
.chosen { position: absolute; inset: auto 10px 22px; max-width: 440px; box-shadow: 0 4px 20px #0003; }
:deep(.shop-pin img) { width: 36px; height: 36px; border: 2px solid #fff; border-radius: 50%; background: #fff; box-shadow: 0 2px 6px #0004; }
:deep(.shop-pin span) { position: absolute; top: 38px; left: 50%; overflow: hidden; max-width: 110px; padding: 0 6px; border-radius: 8px; background: #fffe; font-size: 11px; font-weight: 600; text-overflow: ellipsis; white-space: nowrap; transform: translateX(-50%); }
:deep(.shop-pin:not(:hover, :focus) .crowded) { opacity: 0; pointer-events: none; }
:deep(.shop-pin) { border-radius: 50%; }
:deep(.shop-pin:focus img) { border-color: var(--brand); }
:deep(.origin-dot) { border: 3px solid #fff; border-radius: 50%; background: #2a7cf6; box-shadow: 0 0 0 7px #2a7cf633; }
:deep(.ring-label) { color: #55766a; font-size: 11px; text-align: center; }
</style>
