<!-- A screen about one shop. Its content starts afresh with each shop. -->
<script setup lang="ts">
import LoadState from '@/shared/LoadState.vue'
import { words } from '../texts'
import ConsoleScreen from './ConsoleScreen.vue'
import ShopPicker from './ShopPicker.vue'
import { useChosenShop } from './useChosenShop'

defineProps<{ title: string; hint: string }>()
defineSlots<{ default: (props: { shopId: number }) => unknown }>()

const shopId = useChosenShop()
</script>

<template>
  <ConsoleScreen :title="title" :hint="hint">
    <template #actions><ShopPicker v-model="shopId" class="chosen-shop" :clearable="false" /></template>
    <div v-if="shopId" :key="shopId" class="console-stack"><slot :shop-id="shopId" /></div>
    <div v-else class="console-card"><LoadState empty :empty-text="words('chooseShop')" /></div>
  </ConsoleScreen>
</template>

<style scoped>
.chosen-shop { width: 260px; }
</style>
