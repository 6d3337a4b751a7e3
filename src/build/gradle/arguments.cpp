// Reads Gradle's command line and its properties files.

#include "build/gradle/arguments.hpp"

#include <algorithm>
#include <optional>

#include "support/text.hpp"

namespace afv::build {
namespace {

void defineGradleProperty(GradleProperties& properties, std::string_view definition) {
  const size_t equals = std::min(definition.find('='), definition.size());
  properties[std::string(definition.substr(0, equals))] = definition.substr(std::min(equals + 1, definition.size()));
}

}  // namespace

GradleArguments parseGradleArguments(const std::vector<std::string>& arguments) {
  GradleArguments parsed;
  for (size_t index = 0; index < arguments.size(); ++index) {
    const std::string& argument = arguments[index];
    const auto valueOf = [&](std::string_view shortName, const std::string& longName) -> std::optional<std::string> {
      if (argument == shortName || argument == longName) return ++index < arguments.size() ? arguments[index] : "";
      if (argument.starts_with(longName + '=')) return argument.substr(longName.size() + 1);
      if (shortName.size() == 2 && argument.starts_with(shortName)) return argument.substr(2);
      return std::nullopt;
    };
    if (const auto property = valueOf("-P", "--project-prop"))
      defineGradleProperty(parsed.properties, *property);
    else if (const auto systemProperty = valueOf("-D", "--system-prop"))
      defineGradleProperty(parsed.systemProperties, *systemProperty);
    else if (const auto home = valueOf("-g", "--gradle-user-home"))
      parsed.userHome = *home;
    else if (const auto excluded = valueOf("-x", "--exclude-task"))
      parsed.excludedTasks.push_back(*excluded);
    else if (const auto pattern = valueOf("--tests", "--tests"))
      parsed.tests.push_back({parsed.namedTasks.empty() ? "" : parsed.namedTasks.back(), *pattern});
    else if (valueOf("-I", "--init-script"))
      parsed.hasInitScript = true;
    else if (!argument.starts_with('-'))
      parsed.namedTasks.push_back(argument);
  }
  const auto home = parsed.systemProperties.find("gradle.user.home");
  if (parsed.userHome.empty() && home != parsed.systemProperties.end()) parsed.userHome = home->second;
  return parsed;
}

GradleProperties parseGradleProperties(std::string_view text) {
  GradleProperties properties;
  std::string entry;
  for (const std::string_view line : splitLines(withoutByteOrderMark(text))) {
    entry += trim(line);
    const bool isComment = entry.starts_with('#') || entry.starts_with('!');
    const size_t finalBackslashes = entry.size() - (entry.find_last_not_of('\\') + 1);
    if (!isComment && finalBackslashes % 2 == 1) {
      entry.pop_back();
      continue;
    }
    const size_t nameEnd = std::min(entry.find_first_of("=: \t"), entry.size());
    std::string_view value = trim(std::string_view(entry).substr(nameEnd));
    if (value.starts_with('=') || value.starts_with(':')) value = trim(value.substr(1));
    if (!isComment && nameEnd > 0) properties[entry.substr(0, nameEnd)] = withoutEscapes(value);
    entry.clear();
  }
  return properties;
}

std::string withoutEscapes(std::string_view written) {
  if (!contains(written, "\\")) return std::string(written);
  std::string text;
  for (size_t index = 0; index < written.size(); ++index) {
    if (written[index] == '\\' && index + 1 < written.size() && contains("\\$\"':= ", written.substr(index + 1, 1)))
      ++index;
    text += written[index];
  }
  return text;
}

}  // namespace afv::build
