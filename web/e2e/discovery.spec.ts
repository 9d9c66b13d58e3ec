import { expect, test } from './fixtures'

interface Blog {
  id: number
  rawTitle: string
}

test('the "for you" order pages by cursor without repeats, and is remembered', async ({ page }) => {
  await page.goto('/app/')
  const firstPage = page.waitForResponse('**/api/blog/for-you?*')
  await page.getByRole('button', { name: 'For you' }).press('Enter')
  const { list, cursor } = ((await (await firstPage).json()) as { data: { list: Blog[]; cursor: string } }).data
  expect((await firstPage).url()).not.toContain('x=')
  await expect(page.getByRole('article').first()).toContainText(list[0].rawTitle)

  const secondPage = page.waitForResponse((response) => new URL(response.url()).searchParams.get('cursor') === cursor)
  await page.getByRole('article').last().scrollIntoViewIfNeeded()
  await page.keyboard.press('End')
  const more = ((await (await secondPage).json()) as { data: { list: Blog[] } }).data.list
  await expect(page.getByRole('article').nth(list.length + more.length - 1)).toBeAttached()
  expect(more.length).toBeGreaterThan(0)
  expect(new Set([...list, ...more].map(({ id }) => id)).size).toBe(list.length + more.length)

  await page.reload()
  await expect(page.getByRole('button', { name: 'For you', pressed: true })).toBeVisible()
})

test('the "for you" order is told a position that is known', async ({ page, context }) => {
  await context.grantPermissions(['geolocation'])
  await context.setGeolocation({ longitude: 120.15, latitude: 30.33 })
  await page.goto('/app/shops')
  await expect(page.getByText('Distances are from where you are')).toBeVisible()
  await page.getByRole('link', { name: 'Home' }).click()
  const request = page.waitForRequest('**/api/blog/for-you?*')
  await page.getByRole('button', { name: 'For you' }).click()
  expect((await request).url()).toContain('x=120.15&y=30.33&coordinates=wgs84')
})

test('the demo has trending blogs in each window', async ({ page, backend }) => {
  await expect.poll(() => backend.call<Blog[]>('GET', '/blog/trending?window=day')).toHaveLength(10)
  await page.goto('/app/')
  await page.getByRole('link', { name: 'Trending' }).click()
  const rows = page.getByRole('list', { name: 'Trending' }).getByRole('link')
  await expect(rows.first()).toContainText(/\d+ readers?/)

  for (const [window, name] of [['hour', 'Last hour'], ['day', '24 hours']]) {
    const blogs = await backend.call<Blog[]>('GET', `/blog/trending?window=${window}`)
    expect(blogs.length).toBeGreaterThan(0)
    await page.getByRole('button', { name }).click()
    await expect(rows.getByRole('heading')).toHaveText(blogs.map(({ rawTitle }) => rawTitle))
  }
  await rows.first().click()
  await expect(page.getByText(/^\s*\d+ views$/)).toBeVisible()
  await page.goBack()
  await expect(page.getByRole('button', { name: '24 hours', pressed: true })).toBeVisible()
})

test('a hot search leads to shops and blogs', async ({ page }) => {
  await page.goto('/app/search')
  const hot = page.getByRole('region', { name: 'Hot searches' })
  await expect(hot.getByRole('button', { name: '瑜伽' })).toBeVisible()
  const threeDays = page.waitForResponse('**/api/search/hot?days=3')
  await hot.getByRole('button', { name: '3 days' }).click()
  await threeDays
  await hot.getByRole('button', { name: '瑜伽' }).click()

  await expect(page.getByRole('searchbox')).toHaveValue('瑜伽')
  await expect(page.getByRole('heading', { level: 3 }).first()).toContainText('瑜伽')
  await page.getByRole('button', { name: /^Blogs [1-9]/ }).click()
  await expect(page.getByRole('article').first()).toContainText('瑜伽')
})

test('only submitted text is searched for, and blogs show when no shop matches', async ({ page, backend }) => {
  const title = '<b>Quince</b> jam'
  await backend.newBlog(await backend.newUser(), title)
  await expect.poll(async () => (await backend.call<{ blogs: Blog[] }>('GET', '/search?q=quince')).blogs).toHaveLength(1)
  const searched: (string | null)[] = []
  page.on('request', (request) => request.url().includes('/api/search?') && searched.push(new URL(request.url()).searchParams.get('q')))

  await page.goto('/app/search')
  await page.getByRole('searchbox', { name: 'Search shops, deals and blogs' }).pressSequentially('quince', { delay: 100 })
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { name: title })).toBeVisible()
  expect(searched).toEqual(['quince'])
  await page.getByRole('button', { name: 'Shops 0' }).click()
  await expect(page.getByText('No shop matches “quince”')).toBeVisible()
})

test('a shop gains a view from its own page and from no other', async ({ page, backend, store, logInAs }) => {
  const blog = await backend.call<number>('POST', '/blog', { as: store.owner, body: { shopId: store.id, title: 'Tea', content: 'Hot.', images: '' } })
  await logInAs(store.owner)
  const elsewhere = [`blogs/${blog}`, `blogs/${blog}/edit`, `blogs/new?shop=${store.id}`, `shops/${store.id}/reviews`, `shops/${store.id}/news`, 'console/reviews']
  for (const screen of elsewhere) {
    await page.goto(`/app/${screen}`)
    await expect(page.getByText(store.name).first()).toBeVisible()
  }
  await page.goto(`/app/shops/${store.id}`)
  await expect(page.getByText(/^\s*1 view$/)).toBeVisible()
  await expect.poll(() => backend.call('GET', `/views/shop/${store.id}`)).toBe(1)
})

test('an author sees the views and readers of their blogs', async ({ page, backend, shopper }) => {
  const blog = await backend.newBlog(shopper, 'Dumplings')
  await page.goto('/app/me')
  await page.getByRole('link', { name: 'My reach' }).click()
  await expect(page.getByText('Nobody read your blogs in this period.')).toBeVisible()

  const [one, other] = [await backend.newUser(), await backend.newUser()]
  for (const as of [one, one, other]) await backend.call('GET', `/blog/${blog}`, { as })
  await expect(async () => {
    await page.reload()
    await expect(page.getByRole('group', { name: 'Views' }).getByRole('strong')).toHaveText('3', { timeout: 1000 })
  }).toPass()
  await expect(page.getByRole('group', { name: 'Readers' }).getByRole('strong')).toHaveText('2')
  await page.getByRole('button', { name: '30 days' }).click()
  await expect(page.getByRole('table', { name: 'Day by day' }).getByRole('rowheader')).toHaveCount(30)
})

test('someone whom my friends follow is suggested, and their profile says by whom', async ({ page, backend, shopper }) => {
  const [stranger, ...friends] = [await backend.newUser(), await backend.newUser(), await backend.newUser()]
  for (const friend of friends) {
    await backend.call('PUT', `/follow/${friend.id}/true`, { as: shopper })
    await backend.call('PUT', `/follow/${stranger.id}/true`, { as: friend })
  }
  await page.goto('/app/feed')
  const suggestion = page.getByRole('region', { name: 'People you may know' }).getByRole('listitem')
  await expect(suggestion).toContainText('Followed by 2 people you follow')
  await suggestion.getByRole('button', { name: 'Follow', exact: true }).click()
  await expect(suggestion.getByRole('button', { name: 'Following' })).toBeVisible()

  await suggestion.getByRole('link', { name: stranger.nickName }).click()
  for (const { nickName } of friends) {
    await expect(page.getByRole('region', { name: 'Also followed by' }).getByRole('link', { name: nickName })).toBeVisible()
  }
})

test("a demo account has suggestions, news, lotteries and readers", async ({ page, backend, logInAs }) => {
  await logInAs(await backend.logIn('19900000007'))
  await page.goto('/app/feed')
  await expect(page.getByRole('region', { name: 'People you may know' }).getByRole('listitem').first()).toBeVisible()
  await page.goto('/app/subscriptions')
  await expect(page.getByRole('article').first()).toBeVisible()
  await page.goto('/app/me/lotteries')
  await expect(page.getByRole('link', { name: 'Entered' }).first()).toBeVisible()
  await page.goto('/app/me/reach')
  await expect(page.getByRole('group', { name: 'Readers' }).getByRole('strong')).toHaveText(/^[1-9]/)
})

test('each discovery screen says when it cannot load, and recovers', async ({ page, backend, store, shopper, expectedFailures }) => {
  expectedFailures.push(/ERR_CONNECTION_RESET.*\/api\//)
  const lottery = await store.raffle(await store.publish('Tea'))
  await backend.call('PUT', `/lottery/${lottery}/entry`, { as: shopper })
  const screens = [
    ['trending', 'blog/trending?*', /\d+ readers?/],
    ['search', 'search/hot?*', '火锅'],
    ['search?q=桂花巷', 'search?*', '桂花巷小馆'],
    ['deals', 'voucher/nearby?*', '% off'],
    ['me/favourites', 'favourite/shops?*', 'No favourite shops yet'],
    ['subscriptions', 'subscriptions/news?*', 'News from the shops you subscribe to'],
    ['subscriptions?show=shops', 'subscriptions?*', 'You have not subscribed'],
    [`shops/${store.id}/news`, `shop/${store.id}/news?*`, 'Lottery'],
    ['lotteries', 'lottery/list?*', 'Draw in'],
    [`lotteries/${lottery}`, `lottery/${lottery}`, 'You are in'],
    ['me/lotteries', 'lottery/of/me?*', store.name],
    ['me/reach', 'user/reach?*', 'Nobody read your blogs'],
  ] as const
  for (const [screen, request, text] of screens) {
    await page.route(`**/api/${request}`, (route) => route.abort('connectionreset'), { times: 1 })
    await page.goto(`/app/${screen}`)
    await page.getByRole('alert').getByRole('button', { name: 'Try again' }).click()
    await expect(page.getByRole('main').getByText(text).first()).toBeVisible()
  }
})
