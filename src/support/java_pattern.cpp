// Imitates `java.util.regex.Pattern` with PCRE2, and tells where the two may differ.

#include "support/java_pattern.hpp"

#include <pcre2.h>

#include <algorithm>
#include <cctype>

#include "support/text.hpp"

namespace afv {
namespace {

constexpr uint32_t mostMatchSteps = 100'000;

/// The complaints of PCRE2 that Java shares. Any other may be about syntax that Java has and PCRE2 lacks.
std::string_view mistakeInBoth(int error) {
  switch (error) {
    case PCRE2_ERROR_END_BACKSLASH:
      return "it ends in a backslash";
    case PCRE2_ERROR_QUANTIFIER_OUT_OF_ORDER:
    case PCRE2_ERROR_CLASS_RANGE_ORDER:
      return "a range runs backwards";
    case PCRE2_ERROR_MISSING_SQUARE_BRACKET:
      return "a [ is never closed";
    case PCRE2_ERROR_QUANTIFIER_INVALID:
      return "a *, + or ? has nothing to repeat";
    case PCRE2_ERROR_MISSING_CLOSING_PARENTHESIS:
      return "a ( is never closed";
    case PCRE2_ERROR_UNMATCHED_CLOSING_PARENTHESIS:
      return "a ) was never opened";
    default:
      return {};
  }
}

/// PCRE2 takes a stray `{` literally, and Java refuses it. Escapes and classes can hold one, so they excuse it.
bool hasStrayBrace(std::string_view text) {
  const size_t brace = text.find('{');
  if (brace == std::string_view::npos || text.find_first_of("\\[") < brace) return false;
  return brace + 1 == text.size() || text[brace + 1] < '0' || text[brace + 1] > '9';
}

/// In Java, classes nest and intersect; PCRE2 would read the same text differently.
bool combinesClasses(std::string_view text) {
  bool isInClass = false;
  for (size_t i = 0; i < text.size(); ++i) {
    if (isInClass && (text[i] == '[' || text.substr(i).starts_with("&&"))) return contains(text.substr(i), "]");
    if (text[i] == '\\')
      ++i;
    else if (text[i] == '[' || text[i] == ']')
      isInClass = text[i] == '[';
  }
  return false;
}

std::string withDollarsEscaped(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (letter == '$' && !escaped.ends_with('\\')) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

/// The letters before the first sign, but for one that the sign may repeat.
std::string_view fixedStartOf(std::string_view text) {
  const auto isFixed = [](unsigned char letter) {
    return (letter < 0x80 && std::isalnum(letter) != 0) || letter == '.' || letter == '_';
  };
  const auto length = static_cast<size_t>(std::ranges::find_if_not(text, isFixed) - text.begin());
  return length == 0 || contains(text, "|") ? std::string_view() : text.substr(0, length - 1);
}

PCRE2_SPTR codeUnits(std::string_view text) { return reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data()); }

}  // namespace

bool isPlainName(std::string_view text, Dollar dollar) {
  return std::ranges::none_of(text, [dollar](char letter) {
    if (letter >= 'a' && letter <= 'z') return false;
    return letter == '$' ? dollar == Dollar::Anchor : contains("\\^|?*+()[]{}", std::string_view(&letter, 1));
  });
}

std::vector<std::string_view> requiredTextsOf(std::string_view pattern) {
  if (pattern.find_first_of("|([{") != std::string_view::npos) return {};
  std::vector<std::string_view> texts;
  size_t start = 0;
  for (size_t at = 0; at <= pattern.size(); ++at) {
    const auto letter = static_cast<unsigned char>(at < pattern.size() ? pattern[at] : '.');
    if (letter < 0x80 && (std::isalnum(letter) != 0 || letter == '_')) continue;
    const size_t optional = letter == '*' || letter == '?' ? 1 : 0;
    if (at > start + optional) texts.push_back(pattern.substr(start, at - start - optional));
    if (letter == '\\') {
      ++at;
      if (at == pattern.size() || !contains(".$dw", pattern.substr(at, 1))) return {};
    }
    start = at + 1;
  }
  return texts;
}

struct Pattern::Compiled {
  std::unique_ptr<pcre2_code, decltype(&pcre2_code_free)> code{nullptr, pcre2_code_free};
  std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> data{pcre2_match_data_create(1, nullptr),
                                                                           pcre2_match_data_free};
  std::unique_ptr<pcre2_match_context, decltype(&pcre2_match_context_free)> limits{pcre2_match_context_create(nullptr),
                                                                                   pcre2_match_context_free};
};

Pattern::Pattern(std::string_view text, Dollar dollar)
    : text_(text), fixedStart_(fixedStartOf(text)), isPlain_(isPlainName(text, dollar)) {
  if (isPlain_) return;
  if (hasStrayBrace(text)) mistake_ = "a { does not start a count";
  isUndecided_ = mistake_.empty() && combinesClasses(text);
  if (isUndecided_ || !mistake_.empty()) return;
  if (dollar == Dollar::Literal) text_ = withDollarsEscaped(text);
  constexpr uint32_t options = PCRE2_UTF | PCRE2_MATCH_INVALID_UTF | PCRE2_ANCHORED | PCRE2_ENDANCHORED;
  int error = 0;
  PCRE2_SIZE offset = 0;
  if (pcre2_code* code = pcre2_compile(codeUnits(text_), text_.size(), options, &error, &offset, nullptr)) {
    compiled_ = std::make_unique<Compiled>();
    compiled_->code.reset(code);
    pcre2_set_match_limit(compiled_->limits.get(), mostMatchSteps);
    return;
  }
  mistake_ = mistakeInBoth(error);
  isUndecided_ = mistake_.empty();
}

Pattern::~Pattern() = default;

bool Pattern::mayStartWith(std::string_view start) const {
  // A letter beyond ASCII takes several bytes, so the two are out of step after it.
  for (size_t i = 0; i < std::min(start.size(), fixedStart_.size()) && static_cast<unsigned char>(start[i]) < 0x80; ++i)
    if (start[i] != fixedStart_[i] && fixedStart_[i] != '.') return false;
  return true;
}

bool Pattern::matches(std::string_view name) {
  if (isPlain_)
    return std::ranges::equal(text_, name, [](char wanted, char got) { return wanted == '.' || wanted == got; });
  if (!compiled_ || isUndecided_ || !mayStartWith(name)) return false;
  const int result = pcre2_match(compiled_->code.get(), codeUnits(name), name.size(), 0, 0, compiled_->data.get(),
                                 compiled_->limits.get());
  isUndecided_ = result < PCRE2_ERROR_NOMATCH;
  return result >= 0;
}

Pattern& PatternCache::get(std::string_view text, Dollar dollar) {
  Table& table = dollar == Dollar::Literal ? literalDollar_ : anchorDollar_;
  if (const auto known = table.find(text); known != table.end()) return known->second;
  return table.try_emplace(std::string(text), text, dollar).first->second;
}

}  // namespace afv
