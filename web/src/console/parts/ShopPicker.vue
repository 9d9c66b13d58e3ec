<!-- Asks the server as the name is typed, since a site may have more shops than a list can hold. -->
<script setup lang="ts">
import { ElOption, ElSelect } from 'element-plus'
import { computed, ref } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import { previewShop } from '@/shared/previewShop'
import { common } from '@/shared/texts'
import { useLoad } from '@/shared/useLoad'
import { words } from '../texts'
import type { ShopRow } from '../types'

const { clearable = true } = defineProps<{ clearable?: boolean }>()
const id = defineModel<number | undefined>({ required: true })

const name = ref('')
const found = useLoad(() => dataOf(api.GET('/admin/shops', { params: { query: { name: name.value || undefined } } })), name)
const shops = computed<ShopRow[]>(() => found.data?.rows ?? [])

// A shop chosen by a link may not be among those found.
const chosenName = useLoad(async () => id.value && (await previewShop(id.value)).name, id)

function search(text: string): void {
  if (text.trim() !== name.value) name.value = text.trim()
  else if (found.error) void found.reload()
}
</script>

<template>
  <ElSelect
    v-model="id"
    :placeholder="words('findShop')"
    :aria-label="words('shop')"
    :remote-method="search"
    :loading="found.loading"
    :loading-text="common('loading')"
    :no-data-text="found.error ?? words('noMatch')"
    :clearable="clearable"
    filterable
    remote
    remote-show-suffix
    default-first-option
  >
    <template #label="{ label }">{{ chosenName.data || label }}</template>
    <ElOption v-for="shop in shops" :key="shop.id" :value="shop.id" :label="shop.name">
      {{ shop.name }} <small>{{ shop.area }} #{{ shop.id }}</small>
    </ElOption>
    <template v-if="found.data && found.data.total > shops.length" #footer><span class="console-note">{{ words('moreShops') }}</span></template>
  </ElSelect>
</template>

<style scoped>
small { margin-left: 6px; color: var(--muted); font-weight: 400; }
</style>
