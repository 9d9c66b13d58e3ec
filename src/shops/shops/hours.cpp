#include "shops/shops/hours.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>
#include <vector>

#include "shops/shops/hours_span.hpp"
#include "shops/shops/hours_words.hpp"

// Words are gathered into phrases, the days off are taken out, each list of days is paired with its times,
// and the pairs are laid over the week.
namespace linli::shops {
namespace {

using hours::Days;
using hours::Span;
using hours::Word;
using WordKind = Word::Kind;

constexpr Span whole_day{0, minutes_per_day};

// A list of days, a list of times, or a word that says "closed".
struct Phrase {
  WordKind kind{};
  Days days;
  bool mixes_ranges = false;  // It lists a run of days and something more.
  std::vector<Span> spans;
};

struct Rule {
  Days days;
  std::vector<Span> spans;
};

// It may run through Sunday.
std::optional<Days> days_between(Days first, Days last) {
  if (first.count() != 1 || last.count() != 1) return std::nullopt;
  Days all = first;
  for (Days day = first; day != last; all |= day) day = (day << 1) | (day >> (day.size() - 1));
  return all;
}

class Phrasing {
 public:
  static std::optional<std::vector<Phrase>> of(std::span<const Word> words) {
    Phrasing phrasing;
    while (!words.empty()) {
      const bool is_range =
          words.size() >= 3 && words[1].kind == WordKind::to && words[2].kind == words[0].kind;
      if (!(is_range ? phrasing.add_range(words[0], words[2]) : phrasing.add(words[0]))) return std::nullopt;
      words = words.subspan(is_range ? 3 : 1);
    }
    return std::move(phrasing.phrases_);
  }

 private:
  bool add(const Word& word) {
    if (word.kind == WordKind::time || word.kind == WordKind::to) return false;
    if (word.kind == WordKind::days) {
      add_days(word.days);
    } else if (word.kind == WordKind::all_day) {
      list_of_kind(WordKind::time).spans.push_back(whole_day);
    } else if (word.kind == WordKind::stop) {
      is_stopped_ = true;
    } else {
      phrases_.push_back({.kind = word.kind});
    }
    return true;
  }

  bool add_range(const Word& from, const Word& to) {
    if (from.kind == WordKind::days) {
      const auto days = days_between(from.days, to.days);
      if (days) add_days(*days);
      return days.has_value();
    }
    if (from.kind != WordKind::time) return false;
    std::vector<Span>& spans = list_of_kind(WordKind::time).spans;
    const auto span =
        hours::span_between(from.time, to.time, spans.empty() ? std::nullopt : std::optional(spans.back()));
    if (span) spans.push_back(*span);
    return span.has_value();
  }

  void add_days(Days days) {
    Phrase& list = list_of_kind(WordKind::days);
    if (list.days.none()) has_range_ = false;
    has_range_ = has_range_ || days.count() > 1;
    list.mixes_ranges = has_range_ && list.days.any();
    list.days |= days;
  }

  Phrase& list_of_kind(WordKind kind) {
    const bool is_cut = std::exchange(is_stopped_, false) && kind == WordKind::days;
    if (phrases_.empty() || phrases_.back().kind != kind || is_cut) phrases_.push_back({.kind = kind});
    return phrases_.back();
  }

  std::vector<Phrase> phrases_;
  bool is_stopped_ = false;
  bool has_range_ = false;  // In the last list of days.
};

// Takes out each word for "closed" with the days that it is about, and gives those.
std::optional<Days> take_days_off(std::vector<Phrase>& phrases) {
  const auto is_of = [&](std::size_t at, WordKind kind) {
    return at < phrases.size() && phrases[at].kind == kind;
  };
  Days off;
  std::vector<Phrase> kept;
  for (std::size_t at = 0; at < phrases.size(); ++at) {
    const WordKind kind = phrases[at].kind;
    if (kind == WordKind::days || kind == WordKind::time) {
      kept.push_back(phrases[at]);
      continue;
    }
    const bool may_follow = kind != WordKind::closed_before && is_of(at - 1, WordKind::days) &&
                            !kept.empty() && kept.back().days == phrases[at - 1].days;
    const bool may_precede = kind != WordKind::closed_after && is_of(at + 1, WordKind::days);
    if (may_precede && (!may_follow || !is_of(at + 2, WordKind::time))) {
      if (phrases[++at].mixes_ranges) return std::nullopt;
      off |= phrases[at].days;
      if (is_of(at + 1, WordKind::closed_after)) ++at;     // 除周一外 says it twice.
    } else if (may_follow && !kept.back().mixes_ranges) {  // In 周一至周五,周日休息 only Sunday may be meant.
      off |= kept.back().days;
      kept.pop_back();
    } else {
      return std::nullopt;
    }
  }
  phrases = std::move(kept);
  return off;
}

// Days come before their times, unless the text begins with times and ends with days.
std::optional<std::vector<Rule>> pair_up(std::vector<Phrase> phrases, HoursOf subject) {
  if (phrases.front().kind == WordKind::time && phrases.back().kind == WordKind::days)
    std::ranges::reverse(phrases);
  std::vector<Rule> rules;
  for (Phrase& phrase : phrases) {
    if (phrase.kind == WordKind::days) {
      rules.push_back({.days = phrase.days});
    } else if (!rules.empty() && rules.back().spans.empty()) {
      rules.back().spans = std::move(phrase.spans);
    } else if (rules.empty()) {
      rules.push_back({.days = Days().set(), .spans = std::move(phrase.spans)});
    } else {
      return std::nullopt;
    }
  }
  const auto lacks_times = [](const Rule& rule) { return rule.spans.empty(); };
  if (subject == HoursOf::deal && std::ranges::all_of(rules, lacks_times)) {
    for (Rule& rule : rules) rule.spans = {whole_day};
  }
  return std::ranges::any_of(rules, lacks_times) ? std::nullopt : std::optional(std::move(rules));
}

bool overlap(Span one, Span other) {
  return one.opens < other.closes && other.opens < one.closes;
}

// A later rule that overlaps the day's hours so far is an exception, and replaces them. Any other adds to
// them.
std::vector<Span> spans_on(std::size_t day, const std::vector<Rule>& rules) {
  std::vector<Span> spans;
  for (const Rule& rule : rules) {
    if (!rule.days[day]) continue;
    if (std::ranges::find_first_of(spans, rule.spans, overlap) != spans.end()) spans.clear();
    spans.insert(spans.end(), rule.spans.begin(), rule.spans.end());
  }
  std::ranges::sort(spans);
  std::vector<Span> joined;
  for (const Span span : spans) {
    if (joined.empty() || joined.back().closes < span.opens) joined.push_back(span);
    joined.back().closes = std::max(joined.back().closes, span.closes);
  }
  return joined;
}

Week week_of(const std::vector<Rule>& rules, Days off) {
  std::map<Span, std::vector<std::int64_t>> days_by_span;
  for (std::size_t day = 0; day < off.size(); ++day) {
    if (off[day]) continue;
    for (const Span span : spans_on(day, rules))
      days_by_span[span].push_back(static_cast<std::int64_t>(day) + 1);
  }
  Week week;
  for (auto& [span, days] : days_by_span)
    week.push_back({.days = std::move(days), .opens = span.opens, .closes = span.closes});
  return week;
}

}  // namespace

std::optional<Week> parse_hours(std::string_view text, HoursOf subject) {
  const auto words = hours::words_in(text);
  auto phrases = words ? Phrasing::of(*words) : std::nullopt;
  if (!phrases || phrases->empty()) return std::nullopt;
  const auto off = take_days_off(*phrases);
  if (!off) return std::nullopt;
  if (phrases->empty()) phrases->push_back({.kind = WordKind::days, .days = Days().set()});
  const auto rules = pair_up(std::move(*phrases), subject);
  if (!rules) return std::nullopt;
  Week week = week_of(*rules, *off);
  return week.empty() ? std::nullopt : std::optional(std::move(week));
}

bool OpenAt::operator()(const std::optional<std::string>& hours) {
  if (!hours) return false;
  const auto [entry, is_new] = known_.try_emplace(*hours);
  if (is_new) entry->second = is_open(parse_hours(*hours).value_or(Week()), time_);
  return entry->second;
}

}  // namespace linli::shops
