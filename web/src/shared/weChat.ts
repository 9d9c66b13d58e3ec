/** The server decides by the same word. */
export const isInWeChat = navigator.userAgent.includes('MicroMessenger')

/** The address with which the page was loaded, before the router changed it. */
export const entryAddress = location.href
