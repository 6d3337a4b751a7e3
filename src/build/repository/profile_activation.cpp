// Decides which profiles of one file are active, as Maven's DefaultProfileSelector and its activators do.

#include "build/repository/profile_activation.hpp"

#include <algorithm>

#include "build/repository/maven_version.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

/// Nothing stands for unknown.
using Holds = std::optional<bool>;

Holds allHold(const std::vector<Holds>& conditions) {
  if (std::ranges::count(conditions, Holds(false)) > 0) return false;
  return std::ranges::count(conditions, Holds()) > 0 ? Holds() : true;
}

/// Asks `test` about a value, and turns the answer round if the value starts with `!`.
Holds withNegation(std::string_view value, const auto& test) {
  const bool isNegated = value.starts_with('!');
  const Holds holds = test(value.substr(isNegated ? 1 : 0));
  return holds ? Holds(*holds != isNegated) : holds;
}

bool isSetByEveryJvm(std::string_view name) {
  return name.starts_with("java.") || name.starts_with("os.") || name.starts_with("sun.") || name == "user.name" ||
         name == "maven.version";
}

Holds propertyHolds(const XmlElement& condition, const MavenSession& session) {
  const std::string_view written = textOf(condition, "name");
  const std::string_view name = written.substr(written.starts_with('!') ? 1 : 0);
  std::optional<std::string> given = session.findUserProperty(name);
  if (!given) given = session.findSystemProperty(name);
  if (!given && isSetByEveryJvm(name)) return std::nullopt;
  if (const std::string_view value = textOf(condition, "value"); !value.empty())
    return withNegation(value, [&](std::string_view wanted) { return given == wanted; });
  return withNegation(written, [&](std::string_view) { return given && !given->empty(); });
}

Holds jdkHolds(std::string_view wanted, const MavenSession& session) {
  const std::optional<std::string> version = session.findSystemProperty("java.version");
  if (!version) return std::nullopt;
  if (!wanted.starts_with('[') && !wanted.starts_with('('))
    return withNegation(wanted, [&](std::string_view start) { return version->starts_with(start); });
  // Maven compares three numbers, and forgives a range that is not closed.
  std::string range(wanted);
  if (!range.ends_with(')') && !range.ends_with(']')) range += contains(range, ",") ? ")" : ",)";
  return isInVersionRange(version->substr(0, version->find_first_of("_-+")), range);
}

Holds isOfFamily(std::string_view family, Machine::System system) {
  if (system == Machine::System::Windows) return family == "windows" || family == "dos" || family == "winnt";
  return family == "unix" || family == (system == Machine::System::MacOs ? "mac" : "linux");
}

Holds systemPartHolds(std::string_view part, std::string_view wanted, const MavenSession& session) {
  const Machine::System system = session.machine->system;
  if (system == Machine::System::Unknown) return std::nullopt;
  if (part == "family") return isOfFamily(wanted, system);
  if (const auto actual = session.findSystemProperty("os." + std::string(part)))
    return inSmallLetters(*actual) == wanted;
  // Windows has its release in its name, as "Windows 11".
  return part == "name" && !wanted.starts_with("windows ") ? false : Holds();
}

Holds systemHolds(const XmlElement& condition, const MavenSession& session) {
  std::vector<Holds> parts;
  for (const XmlElement& part : condition)
    parts.push_back(withNegation(inSmallLetters(part.text()), [&](std::string_view wanted) {
      return systemPartHolds(part.name(), wanted, session);
    }));
  return parts.empty() ? false : allHold(parts);
}

Holds fileHolds(const XmlElement& condition, const FileCondition& fileExists) {
  if (const std::string_view path = textOf(condition, "exists"); !path.empty()) return fileExists(path);
  if (textOf(condition, "missing").empty()) return false;
  const Holds exists = fileExists(textOf(condition, "missing"));
  return exists ? Holds(!*exists) : exists;
}

Holds isActivated(const PomSection& profile, const MavenSession& session, const FileCondition& fileExists) {
  std::vector<Holds> conditions;
  for (const XmlElement& condition : profile.node.child("activation")) {
    const std::string_view kind = condition.name();
    if (kind == "property") conditions.push_back(propertyHolds(condition, session));
    if (kind == "jdk") conditions.push_back(jdkHolds(condition.text(), session));
    if (kind == "os") conditions.push_back(systemHolds(condition, session));
    if (kind == "file") conditions.push_back(fileHolds(condition, fileExists));
    // Maven 4 has these two.
    if (kind == "condition" || kind == "packaging") conditions.emplace_back();
  }
  return conditions.empty() ? false : allHold(conditions);
}

}  // namespace

bool isProfileRefused(std::string_view id, const std::vector<std::string>& named) {
  return std::ranges::any_of(named,
                             [&](std::string_view name) { return name.starts_with('!') && name.substr(1) == id; });
}

ChosenProfiles chooseProfiles(const PomFile& file, const MavenSession& session, const std::vector<std::string>& named,
                              const FileCondition& fileExists) {
  ChosenProfiles chosen;
  std::vector<const PomSection*> defaults;
  const bool isSettings = file.root.name() == "settings";
  for (const PomSection& profile : file.sections) {
    const std::string_view id = profile.profileId();
    if (profile.node == file.root || isProfileRefused(id, named)) continue;
    const Holds isActive = std::ranges::count(named, id) > 0 ? true : isActivated(profile, session, fileExists);
    const bool isDefault = textOf(profile.node.child("activation"), "activeByDefault") == "true";
    if (isActive == true || (isDefault && isSettings))
      chosen.active.push_back(&profile);
    else if (isDefault)
      defaults.push_back(&profile);
    if (!isActive) chosen.undecided.push_back(&profile);
  }
  if (chosen.active.empty()) chosen.active = std::move(defaults);
  return chosen;
}

}  // namespace afv::build
