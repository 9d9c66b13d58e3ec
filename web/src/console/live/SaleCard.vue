<script setup lang="ts">
import { RouterLink } from 'vue-router'
import AppPicture from '@/shared/AppPicture.vue'
import { formatMoney } from '@/shared/format'
import { splitPictures } from '@/shared/pictures'
import { previewShop } from '@/shared/previewShop'
import { useLoad } from '@/shared/useLoad'
import type { VoucherRow } from '../types'
import PhaseTag from '../vouchers/PhaseTag.vue'
import { formatWindow } from '../vouchers/window'
import StockBar from './StockBar.vue'

const { sale } = defineProps<{ sale: VoucherRow }>()

const cover = useLoad(async () => splitPictures(sale.images || (await previewShop(sale.shopId)).images)[0])
</script>

<template>
  <RouterLink class="console-card" :to="`/console/live/${sale.id}`">
    <AppPicture :src="cover.data" />
    <PhaseTag :status="sale.status" :begin-time="sale.beginTime" :end-time="sale.endTime" :left="sale.stock" :is-halted="sale.isHalted" />
    <div class="sale-terms">
      <h2>{{ sale.title }}<b>{{ formatMoney(sale.payValue) }}</b></h2>
      <span>{{ sale.shopName }}</span>
      <span class="console-note">{{ formatWindow(sale) }}</span>
      <StockBar v-if="sale.stock !== undefined && sale.total !== undefined" :left="sale.stock" :total="sale.total" />
    </div>
  </RouterLink>
</template>

<style scoped>
a { position: relative; overflow: hidden; color: inherit; text-decoration: none; transition: box-shadow 0.15s; }
a:hover { box-shadow: 0 6px 20px #3c1e0a1f; }
.picture { aspect-ratio: 16 / 9; }
.el-tag { position: absolute; top: 10px; left: 10px; }
.sale-terms { display: grid; gap: 4px; padding: 12px 16px 14px; overflow-wrap: anywhere; }
h2 { display: flex; justify-content: space-between; gap: 12px; margin: 0; font-size: 16px; }
b { flex: none; color: var(--brand-text); }
</style>
