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

test('of 45 notifications, only those that have been on the screen are read', async ({ page, server, backend, shopper }) => {
  const rows = Array.from({ length: 45 }, (_, n) => `(${shopper.id}, 'content_restored', ${n + 1}, 'Note ${n + 1}.', NOW())`)
  await server.sql(`INSERT INTO notification (user_id, kind, subject_id, detail, created_at) VALUES ${rows.join()}`)
  const unread = (): Promise<number> => backend.call('GET', '/notifications/unread', { as: shopper })
  const marked = page.waitForResponse('**/api/notifications/read')
  await page.goto('/app/inbox')
  await marked
  await expect(page.getByText('Note 30.')).not.toBeInViewport()
  expect(await unread()).toBeGreaterThanOrEqual(30)
  expect(await unread()).toBeLessThan(45)

  for (const n of [33, 26, 19]) await page.getByText(`Note ${n}.`).evaluate((row) => row.scrollIntoView({ block: 'end' }))
  await expect.poll(unread).toBeLessThan(30)
  expect(await unread()).toBeGreaterThanOrEqual(18)

  await page.getByRole('button', { name: 'Mark all as read' }).click()
  await expect(page.getByRole('img', { name: 'Unread' })).toHaveCount(0)
  expect(await unread()).toBe(0)
})

test("a blog's likes are one notification, which names the latest", async ({ page, backend, shopper }) => {
  const id = await backend.newBlog(shopper, 'Dumplings')
  for (const others of ['', ' and 1 other', ' and 2 others']) {
    const liker = await backend.newUser()
    await backend.call('PUT', `/blog/like/${id}?liked=true`, { as: liker })
    await expect.poll(() => backend.call('GET', '/notifications', { as: shopper })).toMatchObject([{ actorId: liker.id }])
    await page.goto('/app/inbox')
    await expect(page.getByRole('link', { name: 'liked your blog' })).toContainText([`${liker.nickName}${others} liked your blog: Dumplings`])
  }
  await page.getByRole('link', { name: 'liked your blog' }).click()
  await expect(page).toHaveURL(`/app/blogs/${id}`)
})
