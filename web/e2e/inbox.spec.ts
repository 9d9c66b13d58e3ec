import { expect, test } from './fixtures'

test('the badge counts unread notifications until the inbox has shown them', async ({ page, backend, store, shopper }) => {
  const order = await store.sell(shopper, await store.publish('<i>Tea</i> {n}'))
  await backend.call('PUT', `/follow/${shopper.id}/true`, { as: store.owner })
  await page.goto('/app/')
  await page.getByRole('link', { name: 'Notifications, 2 unread' }).click()
  await expect(page.getByRole('link', { name: `${store.owner.nickName} now follows you` })).toBeVisible()
  await expect(page.getByRole('img', { name: 'Unread' })).toHaveCount(2)

  await page.getByRole('link', { name: '“<i>Tea</i> {n}” is paid for' }).click()
  await expect(page).toHaveURL(`/app/orders/${order.id}`)
  await page.goBack()
  await page.goBack()
  await expect(page.getByRole('link', { name: 'Notifications', exact: true })).toBeVisible()
})

test("one person's comments on a blog are one notification, which counts them", async ({ page, backend, shopper }) => {
  const blogId = await backend.newBlog(shopper, 'Dumplings')
  for (const times of [1, 3, 21]) {
    const as = await backend.newUser()
    for (let n = 1; n <= times; n++) await backend.call('POST', '/blog-comments', { as, body: { blogId, content: `Remark ${n}.` } })
  }
  await page.goto('/app/inbox')
  await expect(page.getByRole('link', { name: 'commented on your blog' })).toHaveText([
    /Remark 21\..*The latest of 20 or more$/,
    /Remark 3\..*The latest of 3$/,
    /Remark 1\.\s*just now$/,
  ])
})

test('someone who asked is told when a sold-out sale has a unit again', async ({ page, backend, shopper }) => {
  const sale = await backend.newSale({ stock: 1 })
  const rival = await backend.newUser()
  const order = await backend.call<string>('POST', `/voucher-order/seckill/${sale.id}`, { as: rival })
  await page.goto('/app/inbox')
  await expect(page.getByText('No notifications yet')).toBeVisible()
  await page.goto(`/app/shops/${sale.shopId}`)
  const card = page.getByRole('article', { name: sale.title })
  await card.getByRole('button', { name: 'Tell me when it is back' }).click()
  await expect(card.getByRole('button', { name: 'We will tell you' })).toBeVisible()

  await backend.call('POST', `/voucher-order/${order}/cancel`, { as: rival })
  await expect.poll(() => backend.call('GET', '/notifications/unread', { as: shopper })).toBe(1)
  await page.goto('/app/inbox')
  await page.getByRole('link', { name: `“${sale.title}” is available again` }).click()
  await card.getByRole('button', { name: 'Grab it' }).click()
  await expect(page.getByRole('dialog')).toContainText('You got it!')
})
