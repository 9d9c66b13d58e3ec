<script setup lang="ts">
import LoadState from '@/shared/LoadState.vue'
import { previewShop } from '@/shared/previewShop'
import { useLoad } from '@/shared/useLoad'
import PageFrame from '../layout/PageFrame.vue'
import { useMergeRedirect } from '../shops/useMergeRedirect'
import ReviewForm from './ReviewForm.vue'
import { readMyReview } from './reviews'
import { t } from './texts'

const props = defineProps<{ id: number }>()

const followMerge = useMergeRedirect(props.id)
const subject = useLoad(async () => {
  const [shop, review] = await Promise.all([previewShop(props.id).then(followMerge), readMyReview(props.id)])
  return { shop, review }
})
</script>

<template>
  <PageFrame :title="t(subject.data?.review ? 'editMine' : 'write')">
    <ReviewForm v-if="subject.data" v-bind="subject.data" />
    <LoadState v-else loading :error="subject.error" @retry="subject.reload" />
  </PageFrame>
</template>
