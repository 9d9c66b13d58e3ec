import { expect, test } from './fixtures'

test('a customer reviews with stars, text and a picture, and is marked as one', async ({ page, store, shopper }) => {
  const order = await store.sell(shopper, await store.publish('Tea'))
  await store.redeem(order)
  await page.goto(`/app/shops/${store.id}`)
  await expect(page.getByText('Nobody has written a review here yet.')).toBeVisible()
  await page.getByRole('button', { name: 'Write a review' }).click()

  await page.getByRole('radio', { name: '5 stars' }).check()
  await page.keyboard.press('ArrowLeft')
  await page.getByLabel('Your review').fill('Good <img src=x> tea')
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 300, height: 200 } })
  await page.getByLabel('Add picture').setInputFiles({ name: 'tea.png', mimeType: 'image/png', buffer })
  await expect(page.getByRole('img', { name: 'Picture 1' })).toBeVisible()
  await page.getByRole('button', { name: 'Publish' }).click()

  const review = page.getByRole('article', { name: shopper.nickName })
  await expect(review).toContainText('Good <img src=x> tea')
  await expect(review).toContainText('Redeemed here')
  await expect(review.getByRole('img', { name: /^4 / })).toBeVisible()
  await expect(review.getByRole('img', { name: 'Picture 1' })).toBeVisible()
  const facts = page.locator('section').filter({ has: page.getByRole('heading', { name: store.name, level: 2 }) })
  await expect(facts.getByText('1 review', { exact: true })).toBeVisible()
})

test('a review shows its reply, and can be edited and deleted', async ({ page, backend, store, shopper }) => {
  const id = await backend.call<number>('POST', '/review', { as: shopper, body: { shopId: store.id, stars: 2, text: 'Cold' } })
  await backend.call('PUT', `/review/${id}/reply`, { as: store.owner, body: { text: 'We have a new kettle' } })
  await page.goto(`/app/shops/${store.id}/reviews`)
  const review = page.getByRole('article', { name: shopper.nickName })
  await expect(review).toContainText('We have a new kettle')
  await expect(review).not.toContainText('Redeemed here')

  await page.getByRole('button', { name: 'Edit my review' }).click()
  await expect(page.getByRole('radio', { name: '2 stars' })).toBeChecked()
  await page.getByLabel('Your review').fill('Hot now')
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(review).toContainText('Hot now')

  await page.getByRole('button', { name: 'Edit my review' }).click()
  await page.getByRole('button', { name: 'Delete' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByText('Nobody has written a review here yet.')).toBeVisible()
})

test('a shop shows a guest its newest reviews, and leads to all', async ({ page }) => {
  await page.goto('/app/shops/1')
  const reviews = page.getByRole('region', { name: 'Reviews' }).getByRole('article')
  await expect(reviews).toHaveCount(3)
  await page.getByRole('button', { name: 'See all reviews' }).click()
  await expect(reviews.nth(3)).toBeVisible()
})
