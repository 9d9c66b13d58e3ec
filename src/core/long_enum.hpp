#pragma once

#include <boost/describe/enum.hpp>
#include <boost/preprocessor/seq/enum.hpp>
#include <boost/preprocessor/seq/for_each.hpp>

#define LINLI_DESCRIBE_ENUMERATOR(unused, Enum, name) BOOST_DESCRIBE_ENUM_ENTRY(Enum, name)

// As BOOST_DEFINE_ENUM_CLASS, which takes no more than 52 names. They are written (one) (two) (three).
#define LINLI_DEFINE_LONG_ENUM_CLASS(Enum, names) \
  enum class Enum { BOOST_PP_SEQ_ENUM(names) };   \
  BOOST_DESCRIBE_ENUM_BEGIN(Enum)                 \
  BOOST_PP_SEQ_FOR_EACH(LINLI_DESCRIBE_ENUMERATOR, Enum, names) BOOST_DESCRIBE_ENUM_END(Enum)
