<!-- A statement's figures. Each opens its entries. -->
<script setup lang="ts">
import { computed } from 'vue'
import FigureCard from '../parts/FigureCard.vue'
import { formatSum } from '../parts/money'
import type { Statement } from '../types'
import { type Card, cardsOf, type Figure } from './figures'
import { t } from './texts'

const { statement } = defineProps<{ statement: Statement }>()
const opened = defineModel<Figure | undefined>({ required: true })

const cards = computed<Card[]>(() => cardsOf(statement))
</script>

<template>
  <div class="console-figures" :class="{ six: cards.length === 6 }">
    <FigureCard
      v-for="{ label, amount, note, opens } in cards"
      :key="opens"
      :class="{ opened: opens === opened }"
      :label="label"
      :figure="formatSum(amount)"
      :note="note"
      :colour="opens === 'owed' ? 'var(--brand-text)' : undefined"
    >
      <button type="button" :aria-expanded="opens === opened" data-single-tap @click="opened = opens === opened ? undefined : opens">
        {{ t(opens === 'paid_out' ? 'seePayouts' : 'seeEntries') }}
      </button>
    </FigureCard>
  </div>
</template>

<style scoped>
.console-card { position: relative; }
.console-card:hover, .opened { border-color: var(--brand-text); }
button { margin-top: 4px; padding: 0; border: 0; background: none; color: var(--brand-text); font: inherit; font-size: 12px; cursor: pointer; }
/* The whole card takes the click. */
button::after { content: ''; position: absolute; top: 0; right: 0; bottom: 0; left: 0; }

@media (min-width: 721px) {
  .six { grid-template-columns: repeat(3, minmax(0, 1fr)); }
}
</style>
