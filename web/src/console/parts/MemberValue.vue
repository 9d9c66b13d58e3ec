<!-- A member's value in words, and its pictures if it has any. -->
<script setup lang="ts">
import AppPicture from '@/shared/AppPicture.vue'
import { picturesIn, type Value } from './values'

defineProps<{ member: string; value: Value; text: string }>()
</script>

<template>
  <span>{{ text }}<AppPicture v-for="address in picturesIn(member, value)" :key="address" :src="address" thumbnail /></span>
</template>

<style scoped>
span > .picture { display: inline-block; width: 28px; height: 28px; margin-left: 4px; border-radius: 6px; vertical-align: middle; }
</style>
