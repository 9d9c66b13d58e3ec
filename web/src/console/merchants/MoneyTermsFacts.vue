<!-- The terms as an owner reads them. Opens when mounted. -->
<script setup lang="ts">
import { ElDialog } from 'element-plus'
import { computed, ref } from 'vue'
import { formatRate } from '../parts/money'
import { showValue } from '../parts/values'
import type { MerchantRow, MoneyTerms } from '../types'
import { t } from './texts'

const { terms } = defineProps<{ merchant: MerchantRow; terms: MoneyTerms }>()

const isOpen = ref(true)
const rate = computed<string>(() =>
  terms.commissionBps === undefined ? t('siteRate', { rate: formatRate(terms.siteCommissionBps) }) : formatRate(terms.commissionBps),
)
</script>

<template>
  <ElDialog v-model="isOpen" :title="t('termsTitle', { name: merchant.name })" width="min(520px, 100vw - 20px)" class="console-dialog" align-center append-to-body>
    <dl>
      <dt>{{ t('commission') }}</dt>
      <dd>{{ rate }}</dd>
      <template v-for="member in ['subMerchant', 'accountName', 'bankName', 'accountNumber'] as const" :key="member">
        <dt>{{ t(member) }}</dt>
        <dd>{{ showValue(member, terms[member]) }}</dd>
      </template>
    </dl>
    <span class="console-note">{{ t('askFinance') }}</span>
  </ElDialog>
</template>

<style scoped>
dl { display: grid; grid-template-columns: fit-content(45%) minmax(0, 1fr); gap: 8px 18px; margin: 0 0 14px; }
dt { color: var(--muted); }
dd { margin: 0; }
</style>
