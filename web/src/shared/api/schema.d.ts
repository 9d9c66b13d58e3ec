// Generated from /openapi.json by `npm run api -- URL`. Do not edit.

export interface paths {
    "/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Leads to the web app */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description A document without the envelope. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * All stored orders
         * @description For admins only.
         */
        get: {
            parameters: {
                query?: {
                    current?: number;
                    id?: string;
                    size?: number;
                    status?: "queued" | "unpaid" | "reserved" | "paid" | "used" | "cancelled" | "refunding" | "refunded" | "failed";
                    userId?: number;
                    voucherId?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                rows: {
                                    /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                    createTime: string;
                                    /** @description A 64-bit id in decimal */
                                    id: string;
                                    nickName: string;
                                    /** @description In fen */
                                    payValue: number;
                                    shopName: string;
                                    /** @enum {string} */
                                    status: "queued" | "unpaid" | "reserved" | "paid" | "used" | "cancelled" | "refunding" | "refunded" | "failed";
                                    title: string;
                                    userId: number;
                                    voucherId: number;
                                }[];
                                total: number;
                            };
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/sales/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How a flash sale stands at this moment
         * @description For admins only.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                accepted: number;
                                backlog: number;
                                /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                beginTime: string;
                                /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                endTime: string;
                                left: number;
                                shopName: string;
                                /** @enum {string} */
                                status: "listed" | "withdrawn" | "expired";
                                stored: number;
                                title: string;
                                total: number;
                            };
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/shops": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * All shops; a total stops at 10,000
         * @description For admins only.
         */
        get: {
            parameters: {
                query?: {
                    current?: number;
                    name?: string;
                    size?: number;
                    typeId?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                rows: {
                                    address: string;
                                    area?: string;
                                    avgPrice?: number;
                                    comments: number;
                                    /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                    createTime: string;
                                    id: number;
                                    images: string;
                                    name: string;
                                    openHours?: string;
                                    phone?: string;
                                    score: number;
                                    sold: number;
                                    typeId: number;
                                    /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                    updateTime: string;
                                    x: number;
                                    y: number;
                                }[];
                                total: number;
                            };
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/users": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * All users; q is an id, a phone or part of a nickname
         * @description For admins only.
         */
        get: {
            parameters: {
                query?: {
                    current?: number;
                    q?: string;
                    size?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                rows: {
                                    /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                    createTime: string;
                                    icon: string;
                                    id: number;
                                    isAdmin: boolean;
                                    nickName: string;
                                    phone?: string;
                                }[];
                                total: number;
                            };
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/users/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Give or take away the admin role
         * @description For admins only.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        isAdmin: boolean;
                    };
                };
            };
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/vouchers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * All vouchers, with the stock that MySQL has
         * @description For admins only.
         */
        get: {
            parameters: {
                query?: {
                    current?: number;
                    kind?: "plain" | "flash";
                    shopId?: number;
                    size?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                rows: {
                                    /** @description In fen */
                                    actualValue: number;
                                    /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                    beginTime?: string;
                                    /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                    endTime?: string;
                                    id: number;
                                    /** @enum {string} */
                                    kind: "plain" | "flash";
                                    /** @description In fen */
                                    payValue: number;
                                    shopId: number;
                                    shopName: string;
                                    /** @enum {string} */
                                    status: "listed" | "withdrawn" | "expired";
                                    stock?: number;
                                    subTitle?: string;
                                    title: string;
                                    total?: number;
                                }[];
                                total: number;
                            };
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Leads to the web app */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description A document without the envelope. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/{path}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The web app */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    path: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description A document without the envelope. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/blog": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Post a blog */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        content: string;
                        images?: string;
                        shopId: number;
                        title: string;
                    };
                };
            };
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: number;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/blog-comments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Comment on a blog, or answer a comment */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        answerId?: number;
                        blogId: number;
                        content: string;
                    };
                };
            };
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: number;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/blog-comments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a comment of mine or on my blog, with its replies */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/blog-comments/{id}/replies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The replies in a thread, oldest first */
        get: {
            parameters: {
                query?: {
                    current?: number;
                    size?: number;
                };
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                answered?: {
                                    icon?: string;
                                    name?: string;
                                };
                                answeredUserId?: number;
                                answerId?: number;
                                author: {
                                    icon?: string;
                                    name?: string;
                                };
                                blogId: number;
                                content: string;
                                /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                createTime: string;
                                id: number;
                                parentId?: number;
                                replies: number;
                                userId: number;
                            }[];
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/blog-comments/of/blog": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The comments that begin a blog's threads, newest first */
        get: {
            parameters: {
                query: {
                    current?: number;
                    id: number;
                    size?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                answered?: {
                                    icon?: string;
                                    name?: string;
                                };
                                answeredUserId?: number;
                                answerId?: number;
                                author: {
                                    icon?: string;
                                    name?: string;
                                };
                                blogId: number;
                                content: string;
                                /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                createTime: string;
                                id: number;
                                parentId?: number;
                                replies: number;
                                userId: number;
                            }[];
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/blog/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a blog */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                comments: number;
                                content: string;
                                /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                createTime: string;
                                icon?: string;
                                id: number;
                                images: string;
                                isLike?: boolean;
                                liked?: number;
                                name?: string;
                                rawContent: string;
                                rawTitle: string;
                                shopId: number;
                                title: string;
                                /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                updateTime: string;
                                userId: number;
                            };
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        /** Change the given members of a blog of mine */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        content?: string;
                        images?: string;
                        shopId?: number;
                        title?: string;
                    };
                };
            };
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        post?: never;
        /** Delete a blog of mine, or as an admin anyone's */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/blog/hot": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The most liked blogs; among equals, the newest first */
        get: {
            parameters: {
                query?: {
                    current?: number;
                    size?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                comments: number;
                                content: string;
                                /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                createTime: string;
                                icon?: string;
                                id: number;
                                images: string;
                                isLike?: boolean;
                                liked?: number;
                                name?: string;
                                rawContent: string;
                                rawTitle: string;
                                shopId: number;
                                title: string;
                                /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                updateTime: string;
                                userId: number;
                            }[];
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/blog/like/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Like a blog, or take my like back */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/blog/likes/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The first five who like a blog */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                icon: string;
                                id: number;
                                nickName: string;
                            }[];
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/blog/of/follow": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** My feed, newest first. For the next page, pass minTime as lastId, and offset; no data at the end */
        get: {
            parameters: {
                query?: {
                    lastId?: number;
                    offset?: number;
                    size?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                list: {
                                    comments: number;
                                    content: string;
                                    /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                    createTime: string;
                                    icon?: string;
                                    id: number;
                                    images: string;
                                    isLike?: boolean;
                                    liked?: number;
                                    name?: string;
                                    rawContent: string;
                                    rawTitle: string;
                                    shopId: number;
                                    title: string;
                                    /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                    updateTime: string;
                                    userId: number;
                                }[];
                                minTime: number;
                                offset: number;
                            };
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/blog/of/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** My blogs, newest first */
        get: {
            parameters: {
                query?: {
                    current?: number;
                    size?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                comments: number;
                                content: string;
                                /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                createTime: string;
                                icon?: string;
                                id: number;
                                images: string;
                                isLike?: boolean;
                                liked?: number;
                                name?: string;
                                rawContent: string;
                                rawTitle: string;
                                shopId: number;
                                title: string;
                                /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                updateTime: string;
                                userId: number;
                            }[];
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/blog/of/shop": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The blogs about a shop, newest first */
        get: {
            parameters: {
                query: {
                    current?: number;
                    id: number;
                    size?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                comments: number;
                                content: string;
                                /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                createTime: string;
                                icon?: string;
                                id: number;
                                images: string;
                                isLike?: boolean;
                                liked?: number;
                                name?: string;
                                rawContent: string;
                                rawTitle: string;
                                shopId: number;
                                title: string;
                                /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                updateTime: string;
                                userId: number;
                            }[];
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/blog/of/user": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A person's blogs, newest first */
        get: {
            parameters: {
                query: {
                    current?: number;
                    id: number;
                    size?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                comments: number;
                                content: string;
                                /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                createTime: string;
                                icon?: string;
                                id: number;
                                images: string;
                                isLike?: boolean;
                                liked?: number;
                                name?: string;
                                rawContent: string;
                                rawTitle: string;
                                shopId: number;
                                title: string;
                                /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                updateTime: string;
                                userId: number;
                            }[];
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/follow/{id}/{isFollow}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Follow a person, or stop */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                    isFollow: boolean;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/follow/common/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The people whom we both follow */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                icon: string;
                                id: number;
                                nickName: string;
                            }[];
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/follow/counts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many follow this person, and are followed by them */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                followers: number;
                                following: number;
                            };
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/follow/followers/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who follows this person, newest first */
        get: {
            parameters: {
                query?: {
                    current?: number;
                    size?: number;
                };
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                icon: string;
                                id: number;
                                nickName: string;
                            }[];
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/follow/following/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whom this person follows, newest first */
        get: {
            parameters: {
                query?: {
                    current?: number;
                    size?: number;
                };
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                icon: string;
                                id: number;
                                nickName: string;
                            }[];
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/follow/or/not/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether I follow this person */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: boolean;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Succeeds while the process lives */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/imgs/{path}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A picture, or its thumbnail */
        get: {
            parameters: {
                query?: {
                    size?: "full" | "thumbnail";
                };
                header?: never;
                path: {
                    path: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description A document without the envelope. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/openapi.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** This document */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description A document without the envelope. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/readyz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Succeeds while MySQL and Redis answer; otherwise 503 */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sale/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The flash sales that are open or coming, earliest first */
        get: {
            parameters: {
                query?: {
                    current?: number;
                    size?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                /** @description In fen */
                                actualValue: number;
                                /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                beginTime?: string;
                                /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                endTime?: string;
                                id: number;
                                /** @description In fen */
                                payValue: number;
                                rules?: string;
                                shopId: number;
                                shopImages: string;
                                shopName: string;
                                stock?: number;
                                subTitle?: string;
                                title: string;
                                total?: number;
                                type: number;
                            }[];
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shop": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change the given members of a shop
         * @description For admins only.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        address?: string;
                        area?: string;
                        avgPrice?: number;
                        comments?: number;
                        id: number;
                        images?: string;
                        name?: string;
                        openHours?: string;
                        phone?: string;
                        score?: number;
                        sold?: number;
                        typeId?: number;
                        x?: number;
                        y?: number;
                    };
                };
            };
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        /**
         * Create a shop
         * @description For admins only.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        address: string;
                        area?: string;
                        avgPrice?: number;
                        comments?: number;
                        images?: string;
                        name: string;
                        openHours?: string;
                        phone?: string;
                        score?: number;
                        sold?: number;
                        typeId: number;
                        x: number;
                        y: number;
                    };
                };
            };
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: number;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shop-type": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create a shop type
         * @description For admins only.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        icon?: string;
                        name: string;
                        sort?: number;
                    };
                };
            };
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: number;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shop-type/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change a shop type
         * @description For admins only.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        icon?: string;
                        name: string;
                        sort?: number;
                    };
                };
            };
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: number;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        post?: never;
        /**
         * Delete a shop type that no shop has
         * @description For admins only.
         */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shop-type/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The shop types, in display order */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                icon: string;
                                id: number;
                                name: string;
                                sort: number;
                            }[];
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shop/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a shop */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                address: string;
                                area?: string;
                                avgPrice?: number;
                                comments: number;
                                /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                createTime: string;
                                id: number;
                                images: string;
                                name: string;
                                openHours?: string;
                                phone?: string;
                                score: number;
                                sold: number;
                                typeId: number;
                                /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                updateTime: string;
                                x: number;
                                y: number;
                            };
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shop/of/name": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Shops whose name contains the text, in any letter case */
        get: {
            parameters: {
                query?: {
                    current?: number;
                    name?: string;
                    size?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                address: string;
                                area?: string;
                                avgPrice?: number;
                                comments: number;
                                /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                createTime: string;
                                id: number;
                                images: string;
                                name: string;
                                openHours?: string;
                                phone?: string;
                                score: number;
                                sold: number;
                                typeId: number;
                                /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                updateTime: string;
                                x: number;
                                y: number;
                            }[];
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shop/of/type": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Shops of a type; with x and y, those within the radius, with their distance in metres */
        get: {
            parameters: {
                query: {
                    coordinates?: "gcj02" | "wgs84";
                    current?: number;
                    openNow?: boolean;
                    radius?: number;
                    size?: number;
                    sortBy?: "distance" | "score" | "comments" | "price";
                    typeId: number;
                    x?: number;
                    y?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                address: string;
                                area?: string;
                                avgPrice?: number;
                                comments: number;
                                /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                createTime: string;
                                distance?: number;
                                id: number;
                                images: string;
                                name: string;
                                openHours?: string;
                                phone?: string;
                                score: number;
                                sold: number;
                                typeId: number;
                                /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                updateTime: string;
                                x: number;
                                y: number;
                            }[];
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/site": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The settings that the web app shows */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                demo: boolean;
                                demoAccounts: {
                                    icon: string;
                                    isAdmin: boolean;
                                    nickName: string;
                                    phone: string;
                                }[];
                                icp: string;
                                logo: string;
                                name: string;
                                privacy: string;
                                terms: string;
                                tileAttribution: string;
                                /** @enum {string} */
                                tileCoordinates: "gcj02" | "wgs84";
                                tileUrl: string;
                                x: number;
                                y: number;
                            };
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/site/time": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The server's clock in milliseconds, and its zone's offset */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                now: number;
                                utcOffsetMinutes: number;
                            };
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/upload/blog": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Upload a picture; it is then at /imgs plus the reply */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "multipart/form-data": {
                        /** @description The file's bytes */
                        file: string;
                    };
                };
            };
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: string;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/upload/blog/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Delete an upload of mine that is not in use */
        get: {
            parameters: {
                query: {
                    name: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A person; no data if there is none */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                icon: string;
                                id: number;
                                nickName: string;
                            };
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/account": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What only I may see of my account */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                hasPassword: boolean;
                                isAdmin: boolean;
                                phone?: string;
                            };
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a login code; only the demo returns it. The phone may be in the query */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        phone: string;
                    };
                };
            };
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                code: string;
                            };
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/info/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A person's details and follow counts; no data if there are none */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                /** @description Like 2030-01-31 */
                                birthday?: string;
                                city: string;
                                credits: number;
                                fans: number;
                                followee: number;
                                gender: boolean;
                                introduce?: string;
                                level: number;
                                userId: number;
                            };
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Trade a code or a password for a token; a code registers a new phone */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        code?: string;
                        password?: string;
                        phone: string;
                    };
                };
            };
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: string;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End this login */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/logout/all": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End all my logins */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who is logged in */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                icon: string;
                                id: number;
                                nickName: string;
                            };
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        /** Change the given members of my profile */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description Like 2030-01-31 */
                        birthday?: string;
                        city?: string;
                        clearBirthday?: boolean;
                        gender?: boolean;
                        icon?: string;
                        introduce?: string;
                        nickName?: string;
                    };
                };
            };
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set my password. Changing it takes the old one or a code, and ends my other logins */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        code?: string;
                        oldPassword?: string;
                        password: string;
                    };
                };
            };
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/sign": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Check in for today */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/sign/calendar": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** My check-ins in this month, or in one like 2030-01 */
        get: {
            parameters: {
                query?: {
                    month?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                days: number[];
                                makeUpsLeft: number;
                                month: string;
                                streak: number;
                                /** @description Like 2030-01-31 */
                                today: string;
                            };
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/sign/count": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** My days in a row that end today, within this month */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: number;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/sign/make-up": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Check in for a day that I missed, within a monthly allowance */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description Like 2030-01-31 */
                        date: string;
                    };
                };
            };
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/sign/streak": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** My days in a row that end today or yesterday, across months */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: number;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/voucher": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create a plain voucher
         * @description For admins only.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description In fen */
                        actualValue: number;
                        /** @description In fen */
                        payValue: number;
                        rules?: string;
                        shopId: number;
                        status?: number;
                        subTitle?: string;
                        title: string;
                        type?: number;
                    };
                };
            };
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: number;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/voucher-order/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One of my orders; an id found nowhere has failed */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                createTime?: string;
                                /** @description A 64-bit id in decimal */
                                id: string;
                                /** @description In fen */
                                payValue?: number;
                                shopId?: number;
                                shopName?: string;
                                /** @enum {string} */
                                status: "queued" | "unpaid" | "reserved" | "paid" | "used" | "cancelled" | "refunding" | "refunded" | "failed";
                                title?: string;
                                voucherId?: number;
                            };
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/voucher-order/of/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** My orders, queued ones included, newest first */
        get: {
            parameters: {
                query?: {
                    current?: number;
                    size?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                createTime?: string;
                                /** @description A 64-bit id in decimal */
                                id: string;
                                /** @description In fen */
                                payValue?: number;
                                shopId?: number;
                                shopName?: string;
                                /** @enum {string} */
                                status: "queued" | "unpaid" | "reserved" | "paid" | "used" | "cancelled" | "refunding" | "refunded" | "failed";
                                title?: string;
                                voucherId?: number;
                            }[];
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/voucher-order/seckill/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Buy one unit and get the order's id; after a 503, the list of orders tells the outcome */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            /** @description A 64-bit id in decimal */
                            data?: string;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/voucher/{id}/listed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Withdraw a voucher, which ends its sale, or list it again
         * @description For admins only.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        listed: boolean;
                    };
                };
            };
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/voucher/list/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A shop's vouchers, with live stock */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: {
                                /** @description In fen */
                                actualValue: number;
                                /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                beginTime?: string;
                                /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                                endTime?: string;
                                id: number;
                                /** @description In fen */
                                payValue: number;
                                rules?: string;
                                shopId: number;
                                stock?: number;
                                subTitle?: string;
                                title: string;
                                total?: number;
                                type: number;
                            }[];
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/voucher/seckill": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create a voucher and put it on flash sale
         * @description For admins only.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description In fen */
                        actualValue: number;
                        /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                        beginTime: string;
                        /** @description Like 2030-01-31T10:00:00, in the site's time zone */
                        endTime: string;
                        /** @description In fen */
                        payValue: number;
                        rules?: string;
                        shopId: number;
                        status?: number;
                        stock: number;
                        subTitle?: string;
                        title: string;
                        type?: number;
                    };
                };
            };
            responses: {
                /** @description The envelope. A refusal has `code` and `errorMsg` in place of `data`. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code?: string;
                            data?: number;
                            errorMsg?: string;
                            success: boolean;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: never;
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
