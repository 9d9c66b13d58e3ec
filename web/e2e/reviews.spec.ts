import { expect, test } from './fixtures'
import { confirm } from './fixtures/console'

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

test('reviews are filtered by stars, pictures and real visits, and stay so over a reload', async ({ page, backend, store }) => {
  const [visitor, passerBy] = [await backend.newUser(), await backend.newUser()]
  await store.redeem(await store.sell(visitor, await store.publish('Tea')))
  await backend.call('POST', '/review', { as: visitor, body: { shopId: store.id, stars: 5, text: 'Lovely' } })
  await backend.call('POST', '/review', { as: passerBy, body: { shopId: store.id, stars: 2, text: 'Looked dark' } })
  const reviews = page.getByRole('article')
  await page.goto(`/app/shops/${store.id}/reviews?stars=9`)
  await expect(reviews).toHaveCount(2)

  await page.getByLabel('Stars', { exact: true }).selectOption('2 stars')
  await expect(reviews).toHaveText([/Looked dark/])
  await page.getByRole('button', { name: 'Real visits' }).click()
  await expect(page.getByText('No reviews match')).toBeVisible()
  await page.getByLabel('Stars', { exact: true }).selectOption('Any stars')
  await expect(reviews).toHaveText([/Lovely/])
  await page.reload()
  await expect(reviews).toHaveText([/Lovely/])
  await page.getByRole('button', { name: 'With pictures' }).click()
  await expect(page.getByText('No reviews match')).toBeVisible()
})

test('an owner works through the unanswered reviews', async ({ page, backend, store, logInAs }) => {
  const review = async (text: string): Promise<number> => backend.call('POST', '/review', { as: await backend.newUser(), body: { shopId: store.id, stars: 3, text } })
  await backend.call('PUT', `/review/${await review('Too sweet')}/reply`, { as: store.owner, body: { text: 'Noted' } })
  await review('Too salty')
  await logInAs(store.owner)
  await page.goto('/app/console/reviews')
  await expect(page.getByRole('article')).toHaveCount(2)
  await page.getByText('Unanswered', { exact: true }).click()
  await expect(page.getByRole('article')).toHaveText([/Too salty/])

  await page.getByRole('button', { name: 'Reply', exact: true }).click()
  await page.getByLabel('Your reply').fill('Less salt from today')
  await confirm(page, 'Publish reply')
  await expect(page.getByText('No review is waiting for a reply')).toBeVisible()
  // The dialog went with its row, and must not have left the page locked.
  await expect(page.locator('body')).not.toHaveCSS('overflow', 'hidden')
})
