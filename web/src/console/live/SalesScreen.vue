<script setup lang="ts">
import { Timer } from '@element-plus/icons-vue'
import { ElButton } from 'element-plus'
import { ref } from 'vue'
import { RouterLink } from 'vue-router'
import { api, dataOf } from '@/shared/api/client'
import AppPicture from '@/shared/AppPicture.vue'
import { formatMoney } from '@/shared/format'
import LoadState from '@/shared/LoadState.vue'
import { splitPictures } from '@/shared/pictures'
import { useLoad } from '@/shared/useLoad'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import { managesShop } from '../parts/useChosenShop'
import { words } from '../texts'
import PhaseTag from '../vouchers/PhaseTag.vue'
import { t as voucherText } from '../vouchers/texts'
import VoucherDialog from '../vouchers/VoucherDialog.vue'
import { formatWindow } from '../vouchers/window'
import StockBar from './StockBar.vue'
import { t } from './texts'

const sales = useLoad(async () => (await dataOf(api.GET('/sale/list'))).filter((sale) => managesShop(sale.shopId)))
const isPublishing = ref(false)
</script>

<template>
  <ConsoleScreen :title="words('live')" :hint="t('hint')">
    <template #actions>
      <ElButton :tag="RouterLink" to="/console/vouchers?kind=flash">{{ t('allSales') }}</ElButton>
      <ElButton type="primary" :icon="Timer" @click="isPublishing = true">{{ voucherText('createFlash') }}</ElButton>
    </template>
    <LoadState :loading="!sales.data" :error="sales.error" :empty="sales.data?.length === 0" :empty-text="t('none')" @retry="sales.reload">
      <div class="sale-cards">
        <RouterLink v-for="sale in sales.data" :key="sale.id" class="console-card" :to="`/console/live/${sale.id}`">
          <AppPicture :src="splitPictures(sale.shopImages)[0]" />
          <PhaseTag :status="sale.paused ? 'paused' : 'listed'" :begin-time="sale.beginTime" :end-time="sale.endTime" :left="sale.stock" />
          <div class="sale-terms">
            <h2>{{ sale.title }}<b>{{ formatMoney(sale.payValue) }}</b></h2>
            <span>{{ sale.shopName }}</span>
            <span class="console-note">{{ formatWindow(sale) }}</span>
            <StockBar v-if="sale.stock !== undefined && sale.total !== undefined" :left="sale.stock" :total="sale.total" />
          </div>
        </RouterLink>
      </div>
    </LoadState>
    <VoucherDialog v-if="isPublishing" kind="flash" @saved="$router.push(`/console/live/${$event}`)" @closed="isPublishing = false" />
  </ConsoleScreen>
</template>

<style scoped>
.sale-cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(280px, 1fr)); gap: 16px; }
a { position: relative; overflow: hidden; color: inherit; text-decoration: none; transition: box-shadow 0.15s; }
a:hover { box-shadow: 0 6px 20px #3c1e0a1f; }
.picture { aspect-ratio: 16 / 9; }
.el-tag { position: absolute; top: 10px; left: 10px; }
.sale-terms { display: grid; gap: 4px; padding: 12px 16px 14px; overflow-wrap: anywhere; }
h2 { display: flex; justify-content: space-between; gap: 12px; margin: 0; font-size: 16px; }
b { flex: none; color: var(--brand-text); }
</style>
