// Walks the elements of a suite file. TestNG's `TestNGContentHandler` gets them one by one, and knows no structure but
// for the lists that are open at the time.
#include "frameworks/testng/suite/elements.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "support/text.hpp"

namespace afv::testng {
namespace {

/// Each element, and the one that must be open when it comes.
constexpr auto neededAround = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"class", "classes"},
    {"classes", "test"},
    {"run", "groups"},
    {"group", "test"},
    {"listener", "listeners"},
});

/// Visits the elements below `parent` in reading order, and enters those for which `enter` returns true. It is no
/// recursion, as a file may nest them without end.
void walkElements(pugi::xml_node parent, const auto& enter, const auto& leave) {
  pugi::xml_node node = parent.first_child();
  while (node) {
    if (node.type() == pugi::node_element && enter(node) && node.first_child()) {
      node = node.first_child();
      continue;
    }
    for (leave(node); !node.next_sibling(); leave(node))
      if (node = node.parent(); node == parent) return;
    node = node.next_sibling();
  }
}

std::vector<pugi::xml_node> collectElements(pugi::xml_node parent, std::string_view wanted, bool entersAll) {
  std::vector<pugi::xml_node> found;
  const auto enter = [&](pugi::xml_node element) {
    const std::string_view name = element.name();
    if (name == wanted) found.push_back(element);
    return entersAll ||
           (name != wanted && name != "test" && name != "class" && name != "include" && name != "suite-file");
  };
  walkElements(parent, enter, [](pugi::xml_node) {});
  return found;
}

/// What a build or an entity fills in may turn out to be one.
bool mayBeNumber(std::string_view text) {
  if (text.find_first_of("$@&{%") != std::string_view::npos) return true;
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

void checkAttributes(pugi::xml_node element, std::vector<ElementFault>& faults) {
  const std::string_view name = element.name();
  if (name == "parameter" && !element.attribute("value") && std::string_view(element.parent().name()) != "suite-file")
    faults.push_back({element, "this <parameter> has no value"});
  if (name != "suite" && name != "test") return;
  for (const char* attribute : {"verbose", "thread-count"})
    if (const pugi::xml_attribute number = element.attribute(attribute); number && !mayBeNumber(number.value()))
      faults.push_back({element, fmt::format("{}=\"{}\" is not a number", attribute, validUtf8(number.value()))});
}

}  // namespace

std::vector<pugi::xml_node> elementsBelow(pugi::xml_node parent, std::string_view name) {
  return collectElements(parent, name, true);
}

std::vector<pugi::xml_node> elementsOf(pugi::xml_node parent, std::string_view name) {
  return collectElements(parent, name, false);
}

pugi::xml_node lastElementOf(pugi::xml_node parent, std::string_view name) {
  const std::vector<pugi::xml_node> elements = elementsOf(parent, name);
  return elements.empty() ? pugi::xml_node() : elements.back();
}

std::vector<ElementFault> findElementFaults(pugi::xml_node suite) {
  std::vector<ElementFault> faults;
  std::array<int, neededAround.size()> openCounts{};
  const auto count = [&](std::string_view name, int change) {
    for (size_t rule = 0; rule < neededAround.size(); ++rule)
      if (name == neededAround[rule].second) openCounts[rule] += change;
  };
  const auto enter = [&](pugi::xml_node element) {
    const std::string_view name = element.name();
    for (size_t rule = 0; rule < neededAround.size(); ++rule)
      if (name == neededAround[rule].first && openCounts[rule] == 0)
        faults.push_back(
            {element, fmt::format("<{}> belongs in <{}>: here it crashes TestNG", name, neededAround[rule].second)});
    checkAttributes(element, faults);
    count(name, 1);
    return true;
  };
  checkAttributes(suite, faults);
  walkElements(suite, enter, [&](pugi::xml_node node) { count(node.name(), -1); });
  return faults;
}

}  // namespace afv::testng
