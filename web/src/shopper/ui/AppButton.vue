<!-- Vant's button in the app's three looks. With `to`, it goes there. -->
<script setup lang="ts">
import { Button as VanButton } from 'vant'
import AppIcon from './AppIcon.vue'

const { look = 'strong' } = defineProps<{
  look?: 'strong' | 'soft' | 'quiet'
  size?: 'small'
  icon?: string
  to?: string
  submit?: boolean
  busy?: boolean
  disabled?: boolean
}>()
</script>

<template>
  <VanButton
    round
    :type="look === 'quiet' ? 'default' : 'primary'"
    :plain="look === 'soft'"
    :size="size"
    :to="to"
    :native-type="submit ? 'submit' : 'button'"
    :disabled="disabled"
    :loading="busy"
    :aria-busy="busy"
  >
    <template v-if="icon" #icon><AppIcon :name="icon" /></template>
    <slot />
  </VanButton>
</template>
