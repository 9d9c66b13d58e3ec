<script setup lang="ts">
import AppButton from '../ui/AppButton.vue'
import { useAction } from '../ui/useAction'
import { useIsOpen } from '../ui/useIsOpen'
import { leaveToLogIn } from './login'
import { t } from './texts'

const props = defineProps<{ next: string; isBinding?: boolean }>()

const isOpen = useIsOpen()
const leave = useAction(() => leaveToLogIn(props, isOpen))
</script>

<template>
  <AppButton class="wechat" icon="wechat" :busy="leave.busy" data-single-tap @click="leave.run()">{{ t(isBinding ? 'bind' : 'logIn') }}</AppButton>
</template>

<style scoped>
.wechat { --van-button-primary-background: var(--success); }
</style>
