<!-- A banner's deals in their order, and the pickers that add one. -->
<script setup lang="ts">
import { Bottom, Close, Top } from '@element-plus/icons-vue'
import { ElButton, ElFormItem, ElOption, ElSelect } from 'element-plus'
import { computed, ref } from 'vue'
import { fromSiteTime, serverNow } from '@/shared/clock'
import { formatMoney } from '@/shared/format'
import { common } from '@/shared/texts'
import { useLoad } from '@/shared/useLoad'
import ShopPicker from '../parts/ShopPicker.vue'
import type { VoucherRow } from '../types'
import { readVouchersOf } from '../vouchers/ofShop'
import { idsIn, type NamedDeal } from './form'
import { t } from './texts'

defineProps<{ dealOf: (id: number) => NamedDeal }>()
const emit = defineEmits<{ add: [deal: NamedDeal] }>()
const joined = defineModel<string>({ required: true })

const mostDeals = 50

const ids = computed<number[]>({ get: () => idsIn(joined.value), set: (all) => (joined.value = all.join()) })
const shopId = ref<number>()
const ofShop = useLoad(async () => (shopId.value ? readVouchersOf(shopId.value) : []), shopId)
const offered = computed<VoucherRow[]>(() => ofShop.data?.filter((voucher) => !isOver(voucher) && !ids.value.includes(voucher.id)) ?? [])

function isOver({ status, endTime, useUntil }: VoucherRow): boolean {
  const end = endTime ?? useUntil
  return status === 'withdrawn' || status === 'expired' || (!!end && fromSiteTime(end) <= serverNow())
}

function add(id: number): void {
  const voucher = offered.value.find((one) => one.id === id)
  if (!voucher) return
  emit('add', voucher)
  ids.value = [...ids.value, id]
}

function move(id: number, to: number): void {
  const others = ids.value.filter((other) => other !== id)
  ids.value = [...others.slice(0, to), id, ...others.slice(to)]
}
</script>

<template>
  <ElFormItem class="whole" :label="t('deals')" prop="voucherIds" for="">
    <ol v-if="ids.length > 0">
      <li v-for="({ id, title, shopName }, index) in ids.map(dealOf)" :key="id">
        <span>{{ title }} <small>{{ shopName }}</small></span>
        <ElButton link :icon="Top" :aria-label="t('moveUp', { title })" :disabled="index === 0" @click="move(id, index - 1)" />
        <ElButton link :icon="Bottom" :aria-label="t('moveDown', { title })" :disabled="index === ids.length - 1" @click="move(id, index + 1)" />
        <ElButton link :icon="Close" :aria-label="t('removeDeal', { title })" @click="ids = ids.filter((other) => other !== id)" />
      </li>
    </ol>
    <div class="pickers">
      <ShopPicker v-model="shopId" :validate-event="false" />
      <ElSelect
        :placeholder="t('addDeal')"
        :aria-label="t('addDeal')"
        :disabled="!shopId || ids.length >= mostDeals"
        :loading="ofShop.loading"
        :loading-text="common('loading')"
        :no-data-text="ofShop.error ?? t('noDeals')"
        :validate-event="false"
        filterable
        default-first-option
        @visible-change="$event && ofShop.error && ofShop.reload()"
        @change="add"
      >
        <ElOption v-for="{ id, title, payValue } in offered" :key="id" :value="id" :label="`${title} · ${formatMoney(payValue)}`" />
      </ElSelect>
    </div>
    <span class="console-note">{{ t('dealsHint', { n: mostDeals }) }}</span>
  </ElFormItem>
</template>

<style scoped>
ol { width: 100%; margin: 0 0 8px; padding: 0; list-style: none; }
li { display: flex; align-items: center; padding: 4px 0; border-bottom: 1px solid var(--line); line-height: 1.5; }
li span { flex: 1; min-width: 0; overflow-wrap: anywhere; }
small { margin-left: 6px; color: var(--muted); }
.pickers { display: grid; grid-template-columns: repeat(auto-fit, minmax(200px, 1fr)); gap: 8px 16px; width: 100%; }
</style>
