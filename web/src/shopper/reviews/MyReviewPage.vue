<script setup lang="ts">
import { useRouter } from 'vue-router'
import LoadState from '@/shared/LoadState.vue'
import { previewShop } from '@/shared/previewShop'
import { useLoad } from '@/shared/useLoad'
import { forgetScreens, goBack } from '../layout/history'
import PageFrame from '../layout/PageFrame.vue'
import ReviewForm from './ReviewForm.vue'
import { readMyReview } from './reviews'
import { t } from './texts'

const props = defineProps<{ id: number }>()

const router = useRouter()
const subject = useLoad(async () => {
  const [shop, review] = await Promise.all([previewShop(props.id), readMyReview(props.id)])
  return { shop, review }
})

function leave(): void {
  forgetScreens()
  goBack(router, `/shops/${props.id}`)
}
</script>

<template>
  <PageFrame :title="t(subject.data?.review ? 'editMine' : 'write')">
    <ReviewForm v-if="subject.data" v-bind="subject.data" @done="leave" />
    <LoadState v-else loading :error="subject.error" @retry="subject.reload" />
  </PageFrame>
</template>
