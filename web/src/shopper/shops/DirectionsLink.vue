<!-- WeChat does not let a page open a map's app. There, its own map is used, or else the way round is explained. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Shop } from '@/shared/api/types'
import { isInWeChat } from '@/shared/weChat'
import AppIcon from '../ui/AppIcon.vue'
import AppSheet from '../ui/AppSheet.vue'
import { useAction } from '../ui/useAction'
import { useIsOpen } from '../ui/useIsOpen'
import { askWeChat } from '../wechat/sdk'
import { t as weChatText } from '../wechat/texts'
import { t } from './texts'

const props = defineProps<{ shop: Shop }>()

const streetScale = 16

// Both maps take GCJ-02, as shops are stored. Amap opens its app where that is installed.
const amap = computed<string>(() => {
  const { x, y, name } = props.shop
  return `https://uri.amap.com/navigation?to=${x},${y},${encodeURIComponent(name)}&callnative=${isInWeChat ? 0 : 1}`
})

const isOpen = useIsOpen()
const explains = ref(false)
const openMap = useAction(async () => {
  const { x, y, name, address } = props.shop
  explains.value = !(await askWeChat('openLocation', { longitude: x, latitude: y, name, address, scale: streetScale }, isOpen))
})
</script>

<template>
  <button v-if="isInWeChat" type="button" class="link directions" :aria-busy="openMap.busy" data-single-tap @click="openMap.run()">
    {{ t('directions') }} <AppIcon name="arrow" />
  </button>
  <a v-else class="link directions" :href="amap" target="_blank" rel="noopener noreferrer">{{ t('directions') }} <AppIcon name="arrow" /></a>
  <AppSheet v-if="explains" :title="t('directions')" @close="explains = false">
    <p><b>{{ shop.name }}</b><br />{{ shop.address }}</p>
    <p class="receipt">{{ weChatText('noMapApps') }}</p>
    <a class="link" :href="amap" rel="noreferrer">{{ weChatText('webMap') }} <AppIcon name="arrow" /></a>
  </AppSheet>
</template>

<style scoped>
.directions { flex: none; color: var(--brand-text); font-size: 13px; }
[aria-busy='true'] { opacity: 0.5; }
</style>
