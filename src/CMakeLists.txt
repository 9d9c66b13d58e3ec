linli_module(core LINKS spdlog::spdlog OpenSSL::Crypto)
set_source_files_properties(core/asio.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(linli_core PUBLIC Boost::headers fmt::fmt Threads::Threads ${CCTZ_LIBRARY})
target_compile_definitions(linli_core PUBLIC BOOST_ASIO_SEPARATE_COMPILATION BOOST_ASIO_NO_DEPRECATED
                                             BOOST_ASIO_RECYCLING_ALLOCATOR_CACHE_SIZE=8)

linli_module(platform/json USES core LINKS Boost::json)
linli_module(platform/sql USES core LINKS Boost::url PkgConfig::mariadb)
linli_module(platform/redis USES core LINKS Boost::url PkgConfig::hiredis)
linli_module(platform/http USES platform/json LINKS Boost::json Boost::url)
linli_module(platform/events USES platform/redis platform/sql)
linli_module(platform/cache USES platform/redis platform/sql)
linli_module(platform/ids USES platform/redis)
linli_module(platform/limits USES platform/redis)
linli_module(platform/lock USES platform/redis)
linli_module(platform/sms USES core)
linli_module(platform/runtime USES platform/cache platform/events platform/http)

linli_module(features/accounts USES platform/runtime platform/limits platform/sms)
linli_module(features/shops USES platform/runtime)
linli_module(features/vouchers USES features/shops)
linli_module(features/orders USES platform/sql)
linli_module(features/flash_sale USES features/vouchers features/orders platform/ids platform/lock)

linli_module(workflows/shop_offers USES features/flash_sale)
linli_module(workflows/my_orders USES features/flash_sale)
linli_module(workflows/import_hmdp USES features/accounts features/flash_sale)
linli_module(workflows/demo USES features/accounts features/flash_sale)

linli_embed_migrations()
linli_module(app USES workflows/demo workflows/import_hmdp workflows/my_orders workflows/shop_offers
             LINKS tomlplusplus::tomlplusplus)
target_compile_definitions(linli_app PUBLIC LINLI_VERSION="${PROJECT_VERSION}")

add_executable(linli app/main.cpp)
target_link_libraries(linli PRIVATE linli_app CLI11::CLI11)
# The sanitizers bring an allocator of their own.
if(NOT LINLI_SANITIZE)
  target_link_libraries(linli PRIVATE mimalloc)
endif()
