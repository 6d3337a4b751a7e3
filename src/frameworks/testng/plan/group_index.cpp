// Matches `dependsOnGroups` entries to groups, as TestNG's `MethodGroupsHelper.findMethodsThatBelongToGroup` does.

#include "frameworks/testng/plan/group_index.hpp"

#include "support/java_pattern.hpp"

namespace afv::testng {

GroupIndex::GroupIndex(const Context& context, const StepTable& table) : context_(context), table_(table) {
  for (const RunningClass& running : table.classes) {
    for (const StepNumber test : running.tests()) {
      for (const std::string_view group : table.groupsOf(test)) {
        const auto [known, isNew] = indexOf_.emplace(group, static_cast<uint32_t>(names_.size()));
        if (isNew) {
          names_.push_back(group);
          members_.emplace_back();
        }
        members_[known->second].push_back(test);
      }
    }
  }
  for (const XmlGroup& group : context.settings.groupDependencies) xmlDependencies_.emplace(group.name.text, &group);
}

std::span<const uint32_t> GroupIndex::matching(const Entry& entry) {
  if (const auto known = matching_.find(entry.text); known != matching_.end()) return known->second;
  std::vector<uint32_t>& groups = matching_[entry.text];
  const bool isPlain = isPlainName(entry.text, Dollar::Anchor);
  // A constant that is unknown still equals itself.
  if (!entry.isKnown || (isPlain && entry.text.find('.') == std::string_view::npos)) {
    if (const auto same = indexOf_.find(entry.text); same != indexOf_.end()) groups.push_back(same->second);
  } else if (isPlain) {
    groups = matchingDots(entry.text);
  } else {
    Pattern& pattern = context_.patterns.get(entry.text, Dollar::Anchor);
    for (uint32_t group = 0; group < names_.size(); ++group)
      if (pattern.matches(names_[group])) groups.push_back(group);
  }
  return groups;
}

/// A dot stands for any letter. Dotted names are common, and trying each on every group would be quadratic.
std::vector<uint32_t> GroupIndex::matchingDots(std::string_view text) {
  const auto withDots = [&](std::string name) {
    for (size_t i = 0; i < text.size(); ++i)
      if (text[i] == '.') name[i] = '.';
    return name;
  };
  const auto [known, isNew] = byDots_.try_emplace(withDots(std::string(text.size(), ' ')));
  auto& groupsByName = known.value();
  if (isNew)
    for (uint32_t group = 0; group < names_.size(); ++group)
      if (names_[group].size() == text.size()) groupsByName[withDots(std::string(names_[group]))].push_back(group);
  return groupsByName[std::string(text)];
}

std::vector<const Entry*> GroupIndex::neededBy(StepNumber test) const {
  std::vector<const Entry*> entries;
  for (const Entry& entry : table_.definitionOf(test).neededGroups) entries.push_back(&entry);
  if (xmlDependencies_.empty()) return entries;
  for (const std::string_view group : table_.groupsOf(test))
    if (const auto known = xmlDependencies_.find(group); known != xmlDependencies_.end())
      for (const Entry& entry : known->second->groups) entries.push_back(&entry);
  return entries;
}

}  // namespace afv::testng
