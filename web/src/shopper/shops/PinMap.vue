<!-- A map of some shops around an origin. Its parent finds the shops, and says what to frame. -->
<script setup lang="ts">
import * as leaflet from 'leaflet'
import 'leaflet/dist/leaflet.css'
import { onActivated, onBeforeUnmount, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import { site } from '@/shared/site'
import { common } from '@/shared/texts'
import type { Area, Point } from './geometry'
import MapChoice from './MapChoice.vue'
import { areaShownBy, distanceRings, onMap, originMarker } from './mapLayers'
import { addPins, type DrawPins, maxZoom, type PictureOf } from './mapPins'
import type { MappedShop } from './shopsInView'
import { t } from './texts'

const props = defineProps<{ centre: Point; shops?: MappedShop[]; pictureOf: PictureOf; summary?: string; error?: string }>()
const emit = defineEmits<{ move: []; retry: [] }>()

const canvas = useTemplateRef<HTMLElement>('canvas')
const chosen = shallowRef<MappedShop[]>()
const surroundings = leaflet.layerGroup()
let map: leaflet.Map | undefined
let drawPins: DrawPins | undefined

function drawShops(): void {
  drawPins?.(props.shops ?? [], props.pictureOf)
}

function drawCentre(): void {
  const centre = onMap(props.centre)
  chosen.value = undefined
  surroundings.clearLayers().addLayer(originMarker(centre))
  if (!site().tileUrl) distanceRings(centre).forEach((ring) => surroundings.addLayer(ring))
}

function frame(first: Point, others: Point[]): void {
  const bounds = others.reduce((sofar, point) => sofar.extend(onMap(point)), onMap(first).toBounds(600))
  map?.fitBounds(bounds, { padding: [52, 52], animate: false })
}

/** The map has no size while its screen waits in the history. */
function shownArea(): Area | undefined {
  return map?.getSize().x ? areaShownBy(map) : undefined
}

onMounted(() => {
  if (!canvas.value) return
  const { tileUrl, tileAttribution } = site()
  map = leaflet.map(canvas.value, { zoomControl: false, attributionControl: false, zoomSnap: 0.25, minZoom: 3, maxZoom })
  map.setView(onMap(props.centre), 14)
  map.on('click', () => (chosen.value = undefined))
  map.on('zoomend', drawShops)
  map.on('moveend', () => emit('move'))
  leaflet.control.zoom({ position: 'topright', zoomInTitle: t('zoomIn'), zoomOutTitle: t('zoomOut') }).addTo(map)
  leaflet.control.scale({ position: 'bottomleft', imperial: false }).addTo(map)
  if (tileUrl) {
    leaflet.control.attribution({ prefix: false }).addTo(map)
    leaflet.tileLayer(tileUrl, { attribution: tileAttribution, referrerPolicy: 'origin' }).addTo(map)
  }
  surroundings.addTo(map)
  drawPins = addPins(map, (shops) => (chosen.value = shops))
  drawCentre()
})
watch(() => props.centre, drawCentre)
watch(() => props.shops, (shops) => {
  if (!shops) chosen.value = undefined
  drawShops()
})
onActivated(() => map?.invalidateSize())
onBeforeUnmount(() => {
  map?.remove()
  map = drawPins = undefined
})

defineExpose({ frame, shownArea })
</script>

<template>
  <section class="shop-map" :aria-label="t('map')">
    <div ref="canvas" class="canvas" />
    <p v-if="error" class="summary" role="alert">
      {{ error }} <button type="button" class="link" @click="emit('retry')">{{ common('retry') }}</button>
    </p>
    <p v-else class="summary" role="status">{{ summary ?? common('loading') }}</p>
    <MapChoice v-if="chosen" class="chosen" :shops="chosen" :centre="centre" />
  </section>
</template>

<style scoped>
.shop-map { position: relative; overflow: hidden; border-radius: var(--radius); isolation: isolate; }
.shop-map .canvas { z-index: 0; height: 100%; background: linear-gradient(#fff9 1px, transparent 0) 0 0 / 40px 40px, linear-gradient(90deg, #fff9 1px, transparent 0) 0 0 / 40px 40px, #e9f0ea; font: inherit; }
.summary { position: absolute; top: 10px; left: 10px; max-width: calc(100% - 70px); padding: 4px 10px; border-radius: 12px; background: #fffe; font-size: 12px; }
.chosen { position: absolute; inset: auto 10px 22px; max-width: 440px; box-shadow: 0 4px 20px #0003; }
:deep(.shop-pin img) { width: 36px; height: 36px; border: 2px solid #fff; border-radius: 50%; background: #fff; box-shadow: 0 2px 6px #0004; }
:deep(.shop-pin b) { display: grid; place-items: center; width: 36px; height: 36px; border: 2px solid #fff; border-radius: 50%; background: var(--brand-text); box-shadow: 0 2px 6px #0004; color: #fff; font-size: 13px; }
:deep(.shop-pin span) { position: absolute; top: 38px; left: 50%; overflow: hidden; max-width: 110px; padding: 0 6px; border-radius: 8px; background: #fffe; font-size: 11px; font-weight: 600; text-overflow: ellipsis; white-space: nowrap; transform: translateX(-50%); }
:deep(.shop-pin:not(:hover):not(:focus) .crowded) { opacity: 0; pointer-events: none; }
:deep(.shop-pin) { border-radius: 50%; }
:deep(.shop-pin:focus img) { border-color: var(--brand); }
:deep(.origin-dot) { border: 3px solid #fff; border-radius: 50%; background: #2a7cf6; box-shadow: 0 0 0 7px #2a7cf633; }
:deep(.ring-label) { color: #55766a; font-size: 11px; text-align: center; }
</style>
