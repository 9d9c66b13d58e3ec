<!-- Asks the server as a name is typed, since a site may have more than a list can hold. The slot adds to each option. -->
<script setup lang="ts" generic="Row extends { id: number; name: string }">
import { ElOption, ElSelect } from 'element-plus'
import { computed, ref } from 'vue'
import { common } from '@/shared/texts'
import { useLoad } from '@/shared/useLoad'
import { words } from '../texts'

const props = defineProps<{
  find: (name?: string) => Promise<{ rows: Row[]; total: number }>
  /** For a choice that was not among those found. */
  chosenName?: string
  /** One that is not offered. */
  except?: number
}>()
const id = defineModel<number | undefined>({ required: true })
defineSlots<{ default: (props: { row: Row }) => unknown }>()

const name = ref('')
const found = useLoad(() => props.find(name.value || undefined), name)
const rows = computed<Row[]>(() => found.data?.rows.filter((row) => row.id !== props.except) ?? [])

function search(text: string): void {
  if (text.trim() !== name.value) name.value = text.trim()
  else if (found.error) void found.reload()
}
</script>

<template>
  <ElSelect
    v-model="id"
    :remote-method="search"
    :loading="found.loading"
    :loading-text="common('loading')"
    :no-data-text="found.error ?? words('noMatch')"
    filterable
    remote
    remote-show-suffix
    default-first-option
  >
    <template #label="{ label }">{{ chosenName || label }}</template>
    <ElOption v-for="row in rows" :key="row.id" :value="row.id" :label="row.name">
      {{ row.name }} <small><slot :row="row" /> #{{ row.id }}</small>
    </ElOption>
    <template v-if="found.data && found.data.total > found.data.rows.length" #footer><span class="console-note">{{ words('moreToFind') }}</span></template>
  </ElSelect>
</template>

<style scoped>
small { margin-left: 6px; color: var(--muted); font-weight: 400; }
</style>
