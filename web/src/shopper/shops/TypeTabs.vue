<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import type { ShopType } from '@/shared/api/types'
import AppPicture from '@/shared/AppPicture.vue'
import { shopTypeIcon } from '@/shared/pictures'
import { shopTypeName } from '@/shared/shopTypes'
import { t } from './texts'

defineProps<{ types: ShopType[]; chosenId?: number; offersAll?: boolean }>()
defineEmits<{ choose: [id: number | undefined] }>()

const tabs = useTemplateRef<HTMLElement>('tabs')
onMounted(() => tabs.value?.querySelector('[aria-pressed=true]')?.scrollIntoView({ inline: 'center', block: 'nearest' }))
</script>

<template>
  <div ref="tabs" class="types row" role="group" :aria-label="t('categories')">
    <button v-if="offersAll" type="button" class="all chip" :aria-pressed="chosenId === undefined" @click="$emit('choose', undefined)">{{ t('allTypes') }}</button>
    <button v-for="shopType in types" :key="shopType.id" type="button" class="chip row" :aria-pressed="shopType.id === chosenId" @click="$emit('choose', shopType.id)">
      <AppPicture :src="shopTypeIcon(shopType.icon)" />{{ shopTypeName(shopType) }}
    </button>
  </div>
</template>

<style scoped>
.types { overflow-x: auto; margin: -3px calc(-1 * var(--gap)); padding: 3px var(--gap); scrollbar-width: none; }
.types .chip { gap: 6px; height: 38px; padding-left: 6px; border-radius: 19px; font-size: 14px; }
.types .all { padding: 0 16px; }
.picture { width: 28px; height: 28px; border-radius: 50%; }
@media (min-width: 900px) {
  .types { flex-wrap: wrap; }
}
</style>
