<script setup lang="ts">
import { language, toggleLanguage } from '@/shared/i18n'
import { common } from '@/shared/texts'
</script>

<template>
  <button type="button" class="chip" :lang="language === 'zh' ? 'en' : 'zh'" @click="toggleLanguage">
    {{ common('otherLanguage') }}
  </button>
</template>
