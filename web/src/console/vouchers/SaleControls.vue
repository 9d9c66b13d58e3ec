<!-- The buttons that steer a voucher's sale while it runs. -->
<script setup lang="ts">
import { ElButton } from 'element-plus'
import { computed, ref } from 'vue'
import { api, send } from '@/shared/api/client'
import { attemptUntilSure, confirmed } from '../parts/actions'
import type { VoucherRow } from '../types'
import StockDialog from './StockDialog.vue'
import { t } from './texts'

const { voucher } = defineProps<{ voucher: Pick<VoucherRow, 'id' | 'title' | 'status' | 'total'>; link?: boolean }>()
const emit = defineEmits<{ changed: [] }>()

const isShown = computed<boolean>(() => voucher.status === 'listed' || voucher.status === 'paused')
const isAddingStock = ref(false)
let isSteering = false

/** One at a time, or a late repeat of a pause could undo the resumption that followed it. */
async function steer(write: () => Promise<unknown>, success: string): Promise<void> {
  if (isSteering) return
  isSteering = true
  await attemptUntilSure(write, success)
  isSteering = false
  emit('changed')
}

async function setPaused(paused: boolean): Promise<void> {
  const params = { path: { id: voucher.id } }
  await steer(() => send(api.PUT('/voucher/{id}/paused', { params, body: { paused } })), t(paused ? 'nowPaused' : 'resumed'))
}

async function setListed(listed: boolean): Promise<void> {
  const params = { path: { id: voucher.id } }
  if (!listed && !(await confirmed(t('withdraw'), t('confirmWithdraw', { title: voucher.title })))) return
  await steer(() => send(api.PUT('/voucher/{id}/listed', { params, body: { listed } })), t(listed ? 'relisted' : 'withdrawn'))
}
</script>

<template>
  <ElButton v-if="isShown && voucher.total !== undefined" :link="link" @click="isAddingStock = true">{{ t('addStock') }}</ElButton>
  <ElButton v-if="isShown" :link="link" @click="setPaused(voucher.status !== 'paused')">{{ t(voucher.status === 'paused' ? 'resume' : 'pause') }}</ElButton>
  <ElButton :link="link" @click="setListed(!isShown)">{{ t(isShown ? 'withdraw' : 'relist') }}</ElButton>
  <StockDialog v-if="isAddingStock" :sale="voucher" @closing="emit('changed')" @closed="isAddingStock = false" />
</template>
