<!-- What an entry changed: each member's old and new value, or the words that were added and removed. -->
<script setup lang="ts">
import { computed } from 'vue'
import { fieldName } from '@/shared/api/fieldLabels'
import type { ShopType } from '@/shared/api/types'
import { formatMoney } from '@/shared/format'
import { shopTypeName } from '@/shared/shopTypes'
import MemberValue from '../parts/MemberValue.vue'
import { formatRate } from '../parts/money'
import { showValue } from '../parts/values'
import { shopStatuses, shopStatusName } from '../shops/status'
import type { TrailRow } from '../types'
import { t as voucherText } from '../vouchers/texts'
import { describeList } from './lists'
import { t } from './texts'

const { changes, types = [] } = defineProps<{ changes: TrailRow['changes']; types?: ShopType[] }>()

const statuses = ['listed', 'paused', 'withdrawn', 'expired'] as const

const members = computed(() => changes.filter(({ member }) => member !== 'word'))
const wordsAt = (side: 'from' | 'to'): string => changes.flatMap((change) => (change.member === 'word' && change[side]) || []).join(t('comma'))

/** The trail keeps every value as text. */
function show(member: string, value?: string): string {
  if (value && (member === 'payValue' || member === 'actualValue')) return formatMoney(Number(value))
  if (value && member === 'score') return (Number(value) / 10).toFixed(1)
  if (value && member === 'commissionBps') return formatRate(Number(value))
  if (value && member === 'avgPrice') return `¥${value}`
  const list = value && describeList(member, value)
  if (list !== undefined) return showValue(member, list)
  const status = member === 'status' && statuses.find((one) => one === value)
  if (status) return voucherText(status)
  const shopStatus = member === 'status' && shopStatuses.find((one) => one === value)
  if (shopStatus) return shopStatusName(shopStatus)
  const type = member === 'typeId' && types.find(({ id }) => id === Number(value))
  return type ? shopTypeName(type) : showValue(member, member === 'newCustomersOnly' ? value === 'true' : value)
}
</script>

<template>
  <ul>
    <li v-for="{ member, from, to } in members" :key="member">
      {{ t('member', { name: fieldName(member) ?? t('otherMember') }) }}
      <MemberValue :member="member" :value="from" :text="show(member, from)" /> →
      <MemberValue class="new" :member="member" :value="to" :text="show(member, to)" />
    </li>
    <li v-if="wordsAt('to')">{{ t('member', { name: t('added') }) }} <span class="new">{{ wordsAt('to') }}</span></li>
    <li v-if="wordsAt('from')">{{ t('member', { name: t('removed') }) }} <span class="new">{{ wordsAt('from') }}</span></li>
  </ul>
</template>

<style scoped>
ul { overflow-y: auto; max-height: 16em; margin: 0; padding: 0; color: var(--muted); font-size: 13px; list-style: none; }
.new { color: var(--text); }
</style>
