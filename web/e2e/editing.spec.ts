// A shopper's forms: unsaved changes, a second device, and drafts that are left for long.
import { expect, test } from './fixtures'

test('leaving a changed blog, review or profile asks first', async ({ page, backend, store, shopper }) => {
  const blogId = await backend.newBlog(shopper, 'First thoughts')
  await backend.call('POST', '/review', { as: shopper, body: { shopId: store.id, stars: 2, text: 'Cold' } })
  const forms = [
    { screen: `/app/blogs/${blogId}`, opener: 'Edit', field: 'Title' },
    { screen: `/app/shops/${store.id}`, opener: 'Edit my review', field: 'Your review' },
    { screen: '/app/me', opener: 'Edit profile', field: 'Nickname' },
  ]
  for (const { screen, opener, field } of forms) {
    const open = page.getByRole('button', { name: opener, exact: true })
    await page.goto(screen)
    await open.click()
    await expect(page.getByLabel(field)).toBeVisible()
    await page.goBack()

    // A second click on the spot, this soon, would count as half of a double tap.
    await open.press('Enter')
    await page.getByLabel(field).fill('Half a thought')
    const address = page.url()
    await page.goBack()
    await page.getByRole('button', { name: 'Keep editing' }).click()
    await expect(page).toHaveURL(address)
    await expect(page.getByLabel(field)).toHaveValue('Half a thought')

    await page.getByRole('button', { name: 'Back' }).click()
    await page.getByRole('button', { name: 'Discard changes' }).click()
    await expect(open).toBeVisible()
    await expect(page).toHaveURL(screen)
  }
})

test('so does closing the tab', async ({ page, backend, shopper }) => {
  await page.goto(`/app/blogs/${await backend.newBlog(shopper, 'First thoughts')}/edit`)
  await page.getByLabel('Title').click()
  await page.keyboard.type(', and more')
  const asked = page.waitForEvent('dialog')
  await page.close({ runBeforeUnload: true })
  expect((await asked).type()).toBe('beforeunload')
  await (await asked).dismiss()
})

test("a blog's edit keeps what another device changed, and shows a real conflict", async ({ page, backend, shopper }) => {
  const id = await backend.newBlog(shopper, 'First thoughts')
  await page.goto(`/app/blogs/${id}/edit`)
  await page.getByLabel('Title').fill('From the phone')
  await backend.call('PUT', `/blog/${id}`, { as: shopper, body: { content: 'Written on the tablet.' } })
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('article')).toContainText(/From the phone.*Written on the tablet\./)

  await page.getByRole('button', { name: 'Edit', exact: true }).click()
  await page.getByLabel('Title').fill('The phone again')
  await page.getByLabel('Text').fill('A new text.')
  await backend.call('PUT', `/blog/${id}`, { as: shopper, body: { title: 'From the tablet' } })
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('alert')).toContainText(/Nothing was saved.*Title.*From the tablet/)
  await page.getByRole('button', { name: 'Use that version' }).click()
  await expect(page.getByLabel('Title')).toHaveValue('From the tablet')
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('article')).toContainText(/From the tablet.*A new text\./)
})

test("so does a review's, which can be saved over the conflict", async ({ page, backend, store, shopper }) => {
  const elsewhere = (stars: number, text: string): Promise<number> => backend.call('POST', '/review', { as: shopper, body: { shopId: store.id, stars, text } })
  await elsewhere(2, 'Cold')
  await page.goto(`/app/shops/${store.id}/review`)
  await page.getByLabel('Your review').fill('Hot now')
  await elsewhere(4, 'Warm')
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('alert')).toContainText(/Your review.*Warm/)
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page).toHaveURL(`/app/shops/${store.id}`)
  expect(await backend.call('GET', `/review/mine?id=${store.id}`, { as: shopper })).toMatchObject({ stars: 4, text: 'Hot now' })
})

test("a profile's edit sends only what changed", async ({ page, backend, shopper }) => {
  await page.goto('/app/me/profile')
  await page.getByLabel('City').fill('Suzhou')
  await backend.call('PUT', '/user/me', { as: shopper, body: { nickName: 'Canal walker', birthday: '1990-05-17' } })
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('heading', { name: 'Canal walker' })).toBeVisible()
  expect(await backend.call('GET', `/user/info/${shopper.id}`, { as: shopper })).toMatchObject({ city: 'Suzhou', birthday: '1990-05-17' })
})

test('a draft has its pictures kept, and says so when one is gone all the same', async ({ page, server, backend, shopper }) => {
  await page.goto('/app/blogs/new?shop=1')
  await page.getByLabel('Title').fill('Left for long')
  await page.getByLabel('Text').fill('Three pictures.')
  const addresses: string[] = []
  for (const n of [1, 2, 3]) {
    const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 100 * n, height: 100 } })
    const kept = page.waitForResponse('**/api/upload/keep')
    await page.getByLabel('Add picture').setInputFiles({ name: 'tea.png', mimeType: 'image/png', buffer })
    expect(await (await kept).json()).toMatchObject({ success: true, data: [] })
    addresses.push(String(await page.getByRole('img', { name: `Picture ${n}` }).getAttribute('src')).replace(/\?.*/, ''))
  }
  const expire = (address: string): Promise<unknown> => server.sql(`DELETE FROM picture WHERE '${address}' LIKE CONCAT('%', name)`)

  await expire(addresses[0])
  await page.reload()
  await expect(page.getByRole('alert')).toContainText('A picture of this draft has expired')
  await expect(page.getByRole('img', { name: /^Picture/ })).toHaveCount(2)

  await expire(addresses[1])
  await page.getByRole('button', { name: 'Publish' }).click()
  await expect(page.getByRole('alert')).toContainText('2 pictures of this draft have expired')
  await page.getByRole('button', { name: 'Publish' }).click()
  await expect(page.getByRole('article')).toContainText('Three pictures.')
  expect(await backend.call('GET', `/blog/of/user?id=${shopper.id}`)).toMatchObject([{ images: addresses[2] }])
})

test('a first review does not replace one that another device has written meanwhile', async ({ page, backend, store, shopper }) => {
  await page.goto(`/app/shops/${store.id}/review`)
  await page.getByRole('radio', { name: '2 stars' }).check()
  await backend.call('POST', '/review', { as: shopper, body: { shopId: store.id, stars: 5 } })
  await page.getByRole('button', { name: 'Publish' }).click()
  await expect(page.getByRole('alert')).toContainText(/Your rating.*5 stars/)
  await page.getByRole('button', { name: 'Use that version' }).click()
  await expect(page.getByRole('radio', { name: '5 stars' })).toBeChecked()
})
