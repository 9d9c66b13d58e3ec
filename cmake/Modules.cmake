# The areas of src/, from the lowest to the highest.
set(linli_areas core platform common people shops trade social discovery admin tools app)

# linli_module(<folder> [USES <folder>...] [OWNS <table>...] [LINKS <library>...])
#
# Makes one library from a folder, and fails to configure unless
#   - USES names exactly the modules that it includes, and every one whose namespace it names. They are declared
#     before it, so there is no cycle, and none is of a higher area;
#   - its SQL names only the tables that it OWNS, as linli_check_tables() finds.
# Tests are not held to this.
function(linli_module folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;OWNS;LINKS")
  string(REPLACE "/" "_" target "linli_${folder}")

  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.hpp")
  list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
  # An edit is checked at the next build.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
  linli_check_includes(${folder} "${sources}" "${arg_USES}")
  linli_check_namespaces(${folder} "${sources}" "${arg_USES}")

  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${target} STATIC ${sources})
  target_include_directories(${target} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}/generated")
  target_link_libraries(${target} PRIVATE ${arg_LINKS})
  # Asio's headers take longer than most files, so a module is compiled and linted as one unit.
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 LINKER_LANGUAGE CXX
                                             LINLI_FOLDER ${folder} LINLI_OWNS "${arg_OWNS}")
  foreach(used IN LISTS arg_USES)
    linli_check_order(${folder} ${used})
    string(REPLACE "/" "_" used_target "linli_${used}")
    target_link_libraries(${target} PUBLIC ${used_target})
  endforeach()

  set_property(GLOBAL APPEND PROPERTY LINLI_MODULES ${target})
  linli_embed_scripts(${folder})
endfunction()

function(linli_area_rank folder result)
  string(REGEX REPLACE "/.*" "" area ${folder})
  list(FIND linli_areas ${area} rank)
  if(rank EQUAL -1)
    message(FATAL_ERROR "${folder} is in none of the areas: ${linli_areas}")
  endif()
  set(${result} ${rank} PARENT_SCOPE)
endfunction()

function(linli_check_order folder used)
  linli_area_rank(${folder} own_rank)
  linli_area_rank(${used} used_rank)
  string(REPLACE "/" "_" used_target "linli_${used}")
  if(used_rank GREATER own_rank OR NOT TARGET ${used_target})
    message(FATAL_ERROR "${folder} cannot use ${used}, which is above it or is not declared yet. "
                        "Give ${folder} a small interface, or let it publish an event")
  endif()
endfunction()

function(linli_check_includes folder sources uses)
  set(unused ${uses})
  foreach(source IN LISTS sources)
    file(STRINGS "${source}" includes REGEX "^#include \".*/")
    foreach(line IN LISTS includes)
      string(REGEX REPLACE "^#include \"(.*)/[^/]*\".*" "\\1" included "${line}")
      if(NOT included STREQUAL folder AND NOT included IN_LIST uses)
        message(FATAL_ERROR "${source} includes from ${included}; add that to the USES of ${folder}")
      endif()
      list(REMOVE_ITEM unused ${included})
    endforeach()
  endforeach()
  if(unused)
    message(FATAL_ERROR "${folder} includes nothing from ${unused}; take that out of its USES")
  endif()
endfunction()

# A header brings in others, so code can reach a module that it does not include.
function(linli_check_namespaces folder sources uses)
  set(text "")
  foreach(source IN LISTS sources)
    file(READ "${source}" part)
    string(APPEND text "${part}")
  endforeach()
  string(REGEX MATCHALL "[^A-Za-z0-9_:][a-z_]+::" named "${text}")
  list(TRANSFORM named REPLACE "^.(.*)::$" "\\1")
  get_property(earlier GLOBAL PROPERTY LINLI_MODULES)
  foreach(target IN LISTS earlier)
    get_target_property(other ${target} LINLI_FOLDER)
    cmake_path(GET other FILENAME space)
    if(space IN_LIST named AND NOT other IN_LIST uses)
      message(FATAL_ERROR "${folder} names ${space}::; include what it needs, and add ${other} to its USES")
    endif()
  endforeach()
endfunction()

# After the last module: each table that the migrations in these folders create has one owner, and no other
# module's SQL names it.
function(linli_check_tables)
  list(TRANSFORM ARGN APPEND "/*.sql" OUTPUT_VARIABLE patterns)
  file(GLOB migrations ${patterns})
  set(tables "")
  foreach(migration IN LISTS migrations)
    file(STRINGS "${migration}" created REGEX "^CREATE TABLE")
    list(TRANSFORM created REPLACE "^CREATE TABLE (IF NOT EXISTS )?([a-z0-9_]+).*" "\\2")
    list(APPEND tables ${created})
  endforeach()

  set(unowned ${tables})
  get_property(modules GLOBAL PROPERTY LINLI_MODULES)
  foreach(target IN LISTS modules)
    get_property(owned TARGET ${target} PROPERTY LINLI_OWNS)
    foreach(table IN LISTS owned)
      if(NOT table IN_LIST unowned)
        message(FATAL_ERROR "${target} OWNS ${table}, which has another owner or is in no migration")
      endif()
      list(REMOVE_ITEM unowned ${table})
    endforeach()
    linli_check_sql(${target} "${tables}" "${owned}")
  endforeach()
  if(unowned)
    message(FATAL_ERROR "no module OWNS the table ${unowned}")
  endif()
endfunction()

function(linli_check_sql target tables owned)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources EXCLUDE REGEX "/migrations\\.cpp$")
  foreach(source IN LISTS sources)
    file(READ "${source}" text)
    # A statement may be cut into several literals, and sql::Index names its table apart.
    string(REGEX MATCHALL "(FROM|JOIN|INTO|UPDATE|\\.table =)[ \"\n]+[a-z0-9_]+" named "${text}")
    list(TRANSFORM named REPLACE "^.*[ \"\n]" "")
    foreach(table IN LISTS named)
      if(table IN_LIST tables AND NOT table IN_LIST owned)
        message(FATAL_ERROR "${source} names the table ${table}, which its module does not own. "
                            "Use a function or a view from the owner's store.hpp")
      endif()
    endforeach()
  endforeach()
endfunction()
