// Searches Java text for the calls that set TestNG's parameters. A call too many only costs a finding, so the search is
// by plain text.

#include "frameworks/testng/classes/parameter_setters.hpp"

#include <algorithm>
#include <array>

#include "support/text.hpp"

namespace afv::testng {
namespace {

/// HTTP clients have methods of these names too, so they count only in a file that has a part of a suite at hand.
constexpr auto suiteSetters = std::to_array<std::string_view>({"addParameter(", "setParameters("});
constexpr auto suiteParts = std::to_array<std::string_view>({"XmlSuite", "XmlTest", "XmlClass", "XmlInclude"});
constexpr auto propertySetters =
    std::to_array<std::string_view>({"System.setPropert", "System.getProperties().put", "System.getProperties().load",
                                     "System.getProperties().setProperty"});

bool isInComment(std::string_view source, size_t offset) {
  const size_t lineStart = source.find_last_of("\r\n", offset) + 1;
  const std::string_view before = trim(source.substr(lineStart, offset - lineStart));
  return before.starts_with("//") || before.starts_with('*') || before.starts_with("/*");
}

/// The first argument of the call, if it is one plain string.
std::string_view nameInCall(std::string_view call) {
  const size_t opening = call.find('(', call.substr(0, call.find('(') + 3).ends_with("().") ? call.find('(') + 1 : 0);
  const std::string_view arguments = trim(call.substr(opening + 1));
  const size_t closing = arguments.find_first_of("\"\\", 1);
  const bool isPlain = arguments.starts_with('"') && closing != std::string_view::npos && arguments[closing] == '"' &&
                       trim(arguments.substr(closing + 1)).starts_with(',');
  return isPlain ? arguments.substr(1, closing - 1) : "*";
}

}  // namespace

std::vector<std::string> parametersSetBy(std::string_view source) {
  constexpr size_t longestCall = 300;
  std::vector<std::string> names;
  const auto addCalls = [&](std::string_view setter) {
    for (size_t at = source.find(setter); at != std::string_view::npos; at = source.find(setter, at + 1))
      if (!isInComment(source.substr(at - std::min(at, longestCall)), std::min(at, longestCall)))
        names.emplace_back(nameInCall(source.substr(at, longestCall)));
  };
  if (std::ranges::any_of(suiteParts, [&](std::string_view part) { return contains(source, part); })) {
    std::ranges::for_each(suiteSetters, addCalls);
    // The map that these give is the suite's own.
    if (contains(source, "getParameters()") || contains(source, "getLocalParameters()")) addCalls(".put");
  }
  std::ranges::for_each(propertySetters, addCalls);
  return names;
}

}  // namespace afv::testng
