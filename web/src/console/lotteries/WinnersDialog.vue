<script setup lang="ts">
import { ElDialog } from 'element-plus'
import { ref } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import type { Lottery } from '@/shared/api/types'
import NamedPicture from '../parts/NamedPicture.vue'
import UncountedTable from '../parts/UncountedTable.vue'
import { useUncountedPages } from '../parts/useUncountedPages'
import { t } from './texts'

const { lottery } = defineProps<{ lottery: Lottery }>()

const isOpen = ref(true)
const winners = useUncountedPages((query) => dataOf(api.GET('/lottery/{id}/winners', { params: { path: { id: lottery.id }, query } })))
</script>

<template>
  <ElDialog v-model="isOpen" :title="t('winnersOf', { title: lottery.title })" class="console-dialog" width="min(440px, 100vw - 20px)" align-center append-to-body>
    <UncountedTable :pages="winners" :columns="[{ key: 'winner', label: t('winner') }]" :empty-text="t(lottery.awarded ? 'winnersLeft' : 'noWinners')">
      <template #winner="{ row }"><NamedPicture :src="row.icon" :note="`#${row.id}`" is-person>{{ row.nickName }}</NamedPicture></template>
    </UncountedTable>
  </ElDialog>
</template>
