<!-- Shows the first of error, loading and empty that holds, and otherwise its content. -->
<script setup lang="ts">
import { common } from './texts'

defineProps<{ loading?: boolean; error?: string; empty?: boolean; emptyText?: string; compact?: boolean }>()
defineEmits<{ retry: [] }>()
</script>

<template>
  <div v-if="error" class="state" :class="{ compact }" role="alert">
    <svg viewBox="0 0 120 90" aria-hidden="true">
      <ellipse cx="60" cy="80" rx="44" ry="6" fill="#eee6df" />
      <path d="M34 66a17 17 0 0 1-1-34 26 26 0 0 1 50-4 19 19 0 0 1 3 38z" fill="#ffd9c4" />
      <path d="M60 30v15m0 9v1" stroke="#f2602c" stroke-width="6" stroke-linecap="round" />
    </svg>
    <p>{{ error }}</p>
    <button type="button" @click="$emit('retry')">{{ common('retry') }}</button>
  </div>
  <div v-else-if="loading" class="state" :class="{ compact }" role="status">
    <span class="spinner" />
    <p>{{ common('loading') }}</p>
  </div>
  <div v-else-if="empty" class="state" :class="{ compact }">
    <svg viewBox="0 0 120 90" aria-hidden="true">
      <ellipse cx="60" cy="80" rx="44" ry="6" fill="#eee6df" />
      <path d="M36 28h48l14 24H22z" fill="#ffc3a1" />
      <path d="M22 52h24c1 13 27 13 28 0h24v22a5 5 0 0 1-5 5H27a5 5 0 0 1-5-5z" fill="#ffe2d0" />
      <path d="M60 8v10m-19-7 5 8m33-8-5 8" stroke="#ffa675" stroke-width="3" stroke-linecap="round" />
    </svg>
    <p>{{ emptyText ?? common('empty') }}</p>
    <slot name="empty" />
  </div>
  <slot v-else />
</template>

<style scoped>
.state { display: grid; justify-items: center; gap: 12px; padding: 56px 24px; color: var(--muted); text-align: center; }
.compact { padding: 20px; }
.compact svg { display: none; }
svg { width: 132px; }
p { margin: 0; font-size: 14px; }
button { padding: 7px 24px; border: 1px solid; border-radius: 99px; background: none; color: var(--brand-text); font: inherit; cursor: pointer; }
.spinner { width: 26px; height: 26px; border: 3px solid #ffe0d0; border-top-color: var(--brand); border-radius: 50%; animation: spin 0.8s linear infinite; }
@keyframes spin { to { transform: rotate(1turn); } }
</style>
