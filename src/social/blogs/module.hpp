#pragma once

#include "common/module/module.hpp"
#include "common/views/service.hpp"
#include "social/blogs/hot_ranking.hpp"

namespace linli::blogs {

Module install(const Runtime& runtime, Service& blogs, Pages& pages, HotRanking& ranking,
               views::Service& views);
void add_routes(http::Routes& routes, const Runtime& runtime, Service& blogs, Pages& pages,
                HotRanking& ranking, views::Service& views);

}  // namespace linli::blogs
