<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { Work } from '../types'
import { t, workName } from './texts'

defineProps<{ waiting: Work[] }>()

/** The server stops counting here. */
const mostCounted = 1000

const screens: Record<Work['kind'], string> = {
  applications: '/console/applications?status=pending',
  reports: '/console/moderation',
  shop_reports: '/console/shop-reports',
  dead_letters: '/console/dead-letters',
  money_problems: '/console/problems',
  payouts: '/console/payouts',
  counter_refunds: '/console/orders?status=refunding',
}
</script>

<template>
  <section :aria-label="t('waiting')">
    <h2>{{ t('waiting') }}</h2>
    <div>
      <RouterLink v-for="{ kind, count } in waiting" :key="kind" class="console-card console-link" :class="{ due: count > 0 }" :to="screens[kind]">
        {{ workName(kind) }} <b>{{ count < mostCounted ? count : `${mostCounted}+` }}</b>
      </RouterLink>
    </div>
  </section>
</template>

<style scoped>
h2 { margin: 0 0 8px; font-size: 16px; }
div { display: grid; grid-template-columns: repeat(auto-fill, minmax(260px, 1fr)); gap: 10px 14px; }
a { display: flex; align-items: center; justify-content: space-between; gap: 12px; padding: 14px 18px; }
b { padding: 1px 10px; border-radius: 99px; background: var(--page); color: var(--muted); font-variant-numeric: tabular-nums; }
.due b { background: var(--brand-text); color: #fff; }
</style>
