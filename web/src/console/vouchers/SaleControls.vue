<!-- The buttons that steer a voucher's sale while it runs. -->
<script setup lang="ts">
import { ElButton } from 'element-plus'
import { computed, ref } from 'vue'
import { api, send } from '@/shared/api/client'
import { attempt, confirmed } from '../parts/actions'
import type { VoucherRow } from '../types'
import StockDialog from './StockDialog.vue'
import { t } from './texts'

const { voucher } = defineProps<{ voucher: Pick<VoucherRow, 'id' | 'title' | 'status' | 'total'>; link?: boolean }>()
const emit = defineEmits<{ changed: [] }>()

const isShown = computed<boolean>(() => voucher.status === 'listed' || voucher.status === 'paused')
const isAddingStock = ref(false)

async function setPaused(paused: boolean): Promise<void> {
  await attempt(
    () => send(api.PUT('/voucher/{id}/paused', { params: { path: { id: voucher.id } }, body: { paused } })),
    t(paused ? 'nowPaused' : 'resumed'),
  )
  emit('changed')
}

async function setListed(listed: boolean): Promise<void> {
  if (!listed && !(await confirmed(t('withdraw'), t('confirmWithdraw', { title: voucher.title })))) return
  await attempt(
    () => send(api.PUT('/voucher/{id}/listed', { params: { path: { id: voucher.id } }, body: { listed } })),
    t(listed ? 'relisted' : 'withdrawn'),
  )
  emit('changed')
}
</script>

<template>
  <ElButton v-if="isShown && voucher.total !== undefined" :link="link" @click="isAddingStock = true">{{ t('addStock') }}</ElButton>
  <ElButton v-if="isShown" :link="link" @click="setPaused(voucher.status !== 'paused')">{{ t(voucher.status === 'paused' ? 'resume' : 'pause') }}</ElButton>
  <ElButton :link="link" @click="setListed(!isShown)">{{ t(isShown ? 'withdraw' : 'relist') }}</ElButton>
  <StockDialog v-if="isAddingStock" :sale="voucher" @saved="emit('changed')" @closed="isAddingStock = false" />
</template>
