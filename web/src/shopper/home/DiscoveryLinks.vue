<script setup lang="ts">
import { RouterLink } from 'vue-router'
import AppIcon from '../ui/AppIcon.vue'
import { t } from './texts'

const links = [
  { name: 'trending', icon: 'bar-chart-o', colour: '#f5541f' },
  { name: 'lotteries', icon: 'gift-o', colour: '#9a4de0' },
] as const
</script>

<template>
  <div class="links">
    <RouterLink v-for="{ name, icon, colour } in links" :key="name" :to="`/${name}`" class="panel row">
      <AppIcon :name="icon" :style="{ color: colour, background: `${colour}1a` }" />
      <div class="grow">
        <b>{{ t(name) }}</b>
        <p class="muted one-line">{{ t(`${name}Hint`) }}</p>
      </div>
    </RouterLink>
  </div>
</template>

<style scoped>
.links { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: var(--gap); }
a.panel { padding: 10px 12px; color: inherit; line-height: 1.35; }
.van-icon { padding: 8px; border-radius: 12px; font-size: 20px; }
</style>
