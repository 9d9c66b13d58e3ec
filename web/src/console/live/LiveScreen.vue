<script setup lang="ts">
import { ElAlert, ElButton } from 'element-plus'
import { RouterLink } from 'vue-router'
import { language } from '@/shared/i18n'
import LoadState from '@/shared/LoadState.vue'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import { words } from '../texts'
import PhaseTag from '../vouchers/PhaseTag.vue'
import { formatWindow } from '../vouchers/window'
import { figures } from './figures'
import SaleChart from './SaleChart.vue'
import StockBar from './StockBar.vue'
import { t } from './texts'
import { useLiveSale } from './useLiveSale'

const props = defineProps<{ id: number }>()

const { sale, samples, error, poll } = useLiveSale(() => props.id)
</script>

<template>
  <ConsoleScreen :title="sale?.title ?? words('live')" :hint="sale && `${sale.shopName} · ${formatWindow(sale)}`">
    <template v-if="sale" #actions>
      <PhaseTag size="large" :status="sale.status" :begin-time="sale.beginTime" :end-time="sale.endTime" :left="sale.left" />
      <ElButton :tag="RouterLink" :to="`/console/orders?voucher=${id}`">{{ words('orders') }}</ElButton>
    </template>
    <div v-if="sale" class="live-sale">
      <ElAlert v-if="error" type="warning" :title="t('stale', { reason: error })" :closable="false" show-icon />
      <div class="live-figures">
        <div v-for="{ key, colour } in figures" :key="key" class="console-card" role="group" :aria-label="t(key)" :style="{ '--colour': colour }">
          <h2>{{ t(key) }}</h2>
          <strong>{{ sale[key].toLocaleString(language) }}</strong>
          <span class="console-note">{{ t(`${key}Hint`, { total: sale.total.toLocaleString(language) }) }}</span>
        </div>
      </div>
      <div class="console-card"><StockBar :left="sale.left" :total="sale.total" /></div>
      <div class="console-card">
        <h2>{{ t('chart') }}</h2>
        <span class="console-note">{{ t('chartHint') }}</span>
        <SaleChart :samples="samples" />
      </div>
    </div>
    <div v-else class="console-card"><LoadState loading :error="error" @retry="poll" /></div>
  </ConsoleScreen>
</template>

<style scoped>
.live-sale { display: grid; grid-template-columns: minmax(0, 1fr); gap: 14px; }
.live-sale .console-card { padding: 14px 18px; }
.live-figures { display: grid; grid-template-columns: repeat(4, minmax(0, 1fr)); gap: 14px; }
h2 { margin: 0; font-size: 15px; font-weight: 600; }
strong { color: var(--colour); font-size: 34px; font-variant-numeric: tabular-nums; line-height: 1.35; }

@media (max-width: 720px) {
  .live-sale, .live-figures { gap: 10px; }
  .live-sale .console-card { padding: 12px 14px; }
  .live-figures { grid-template-columns: repeat(2, minmax(0, 1fr)); }
  strong { font-size: 24px; }
}
</style>
