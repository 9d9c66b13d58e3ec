<script setup lang="ts">
import { api, dataOf } from '@/shared/api/client'
import type { DataAt } from '@/shared/api/types'
import { previewShop } from '@/shared/previewShop'
import { useLoad } from '@/shared/useLoad'
import { shopStatusName } from '../shops/status'
import { words } from '../texts'
import RemotePicker from './RemotePicker.vue'

const { clearable = true } = defineProps<{ clearable?: boolean; except?: number }>()
const id = defineModel<number | undefined>({ required: true })

function find(name?: string): Promise<DataAt<'/admin/shops'>> {
  return dataOf(api.GET('/admin/shops', { params: { query: { name } } }))
}

/** A merged shop reads as the one that it became, but keeps statements and a trail of its own. */
async function nameOf(chosen: number): Promise<string> {
  const shop = await previewShop(chosen)
  return shop.id === chosen ? shop.name : words('mergedShop', { id: chosen, name: shop.name })
}

// A shop chosen by a link may not be among those found.
const chosenName = useLoad(async () => (id.value ? nameOf(id.value) : undefined), id)
</script>

<template>
  <RemotePicker v-slot="{ row }" v-model="id" :find="find" :chosen-name="chosenName.data" :except="except" :placeholder="words('findShop')" :aria-label="words('shop')" :clearable="clearable">
    {{ row.area || row.address }}<template v-if="row.status !== 'open'"> · {{ shopStatusName(row.mergedInto ? 'merged' : row.status) }}</template>
  </RemotePicker>
</template>
