<script setup lang="ts">
import { api, dataOf } from '@/shared/api/client'
import type { DataAt } from '@/shared/api/types'
import RemotePicker from '../parts/RemotePicker.vue'
import { t } from './texts'

defineProps<{ except?: number }>()
const id = defineModel<number | undefined>({ required: true })

function find(name?: string): Promise<DataAt<'/admin/merchants'>> {
  return dataOf(api.GET('/admin/merchants', { params: { query: { name } } }))
}
</script>

<template>
  <RemotePicker v-slot="{ row }" v-model="id" :find="find" :except="except" :placeholder="t('find')" :aria-label="t('merchant')">
    {{ row.owners.join(t('comma')) }} · {{ t('shopCount', { n: row.shops }) }}
  </RemotePicker>
</template>
