<!-- Whether a voucher can be bought at this moment, and if not, why. -->
<script setup lang="ts">
import { ElTag } from 'element-plus'
import { computed } from 'vue'
import { fromSiteTime, useServerNow } from '@/shared/clock'
import type { Tone, VoucherRow } from '../types'
import { t } from './texts'

const props = defineProps<{ status?: VoucherRow['status']; beginTime?: string; endTime?: string; left?: number; isHalted?: boolean; isPlain?: boolean }>()

const tones = {
  listed: 'success',
  running: 'success',
  coming: 'warning',
  paused: 'warning',
  halted: 'danger',
  soldOut: 'danger',
  ended: 'info',
  expired: 'info',
  withdrawn: 'info',
} satisfies Record<string, Tone>

const now = useServerNow(1000)
const phase = computed<keyof typeof tones>(() => {
  if (props.status === 'withdrawn' || props.status === 'expired') return props.status
  if (props.endTime && now.value >= fromSiteTime(props.endTime)) return 'ended'
  if (props.isHalted) return 'halted'
  if (props.status === 'paused') return 'paused'
  if (props.beginTime && now.value < fromSiteTime(props.beginTime)) return 'coming'
  if (props.left === 0) return 'soldOut'
  return props.isPlain ? 'listed' : 'running'
})
</script>

<template>
  <ElTag :type="tones[phase]" round disable-transitions>{{ t(phase) }}</ElTag>
</template>
