// Reads .autoflowview.toml. A mistake costs only its own setting, and is told with its place.
#include "features/project_settings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "diagnostics/codes.hpp"
#include "support/containers.hpp"
#include "support/error.hpp"
#include "support/nearest_name.hpp"
#include "support/text.hpp"
#include "support/toml.hpp"

namespace afv::features {
namespace {

constexpr auto settingKeys =
    std::to_array<std::string_view>({"testng-version", "build-arguments", "reports", "exclude", "fail-on", "severity"});

/// In the order of Severity.
constexpr auto severityWords = std::to_array<std::string_view>({"error", "warning", "info", "off"});

class SettingsReader {
 public:
  explicit SettingsReader(ProjectSettings& settings) : settings_(settings) {}

  void read(std::string_view text) {
    const toml::parse_result parsed = toml::parse(text);
    if (!parsed) {
      refuse(parsed.error().source(),
             fmt::format("this is not valid TOML, so no setting applies: {}", validUtf8(parsed.error().description())));
      return;
    }
    for (const auto& [key, value] : parsed.table()) readSetting(key, value);
    std::ranges::stable_sort(settings_.problems, {}, &Diagnostic::span);
  }

  void refuse(const toml::source_region& place, std::string message) {
    settings_.problems.push_back({.code = "invalid-settings",
                                  .message = std::move(message),
                                  .file = std::string(settingsFileName),
                                  .span = {.line = place.begin.line,
                                           .column = place.begin.column,
                                           .endLine = place.end.line,
                                           .endColumn = place.end.column}});
  }

 private:
  void readSetting(const toml::key& key, const toml::node& value) {
    const std::string_view name = key.str();
    if (name == "testng-version") {
      readVersion(value);
    } else if (name == "build-arguments") {
      settings_.buildArguments = textsIn(name, value);
    } else if (name == "reports") {
      settings_.reportGlobs = textsIn(name, value);
    } else if (name == "exclude") {
      settings_.leftOutPaths = textsIn(name, value);
    } else if (name == "fail-on") {
      if (const std::optional<size_t> word = wordIn(name, value, std::span(severityWords).first(2)))
        settings_.failOn = static_cast<Severity>(*word);
    } else if (name == "severity") {
      readSeverities(value);
    } else {
      const std::string_view nearest = nearestName(name, settingKeys);
      refuse(key.source(), fmt::format("there is no setting \"{}\"; {}", name,
                                       nearest.empty() ? "there are " + join(settingKeys, ", ")
                                                       : fmt::format("did you mean {}?", nearest)));
    }
  }

  void readVersion(const toml::node& value) {
    if (!value.is_string()) {
      refuse(value.source(), "testng-version takes a text in quotes, such as \"7.5.1\"");
      return;
    }
    try {
      const UserSettings stated{.testngVersion = value.value_or(std::string())};
      requireValid(stated);
      settings_.testngVersion = stated.testngVersion;
    } catch (const UserError& error) {
      refuse(value.source(), error.what());
    }
  }

  void readSeverities(const toml::node& value) {
    if (!value.is_table()) {
      refuse(value.source(), "severity is a table: write [severity], and below it lines such as empty-test = \"off\"");
      return;
    }
    for (const auto& [key, level] : *value.as_table()) {
      const std::string_view code = key.str();
      if (std::ranges::count(settingKeys, code) > 0)
        refuse(key.source(), fmt::format("{} belongs above [severity]", code));
      else if (!findDiagnosticCode(code))
        refuse(key.source(), describeUnknownCode(code));
      else if (const std::optional<size_t> word = wordIn(code, level, severityWords))
        settings_.severities[std::string(code)] =
            severityWords[*word] == "off" ? std::nullopt : std::optional(static_cast<Severity>(*word));
    }
  }

  std::optional<size_t> wordIn(std::string_view name, const toml::node& value,
                               std::span<const std::string_view> words) {
    const auto found = std::ranges::find(words, value.value_or(std::string_view()));
    if (found != words.end()) return static_cast<size_t>(found - words.begin());
    refuse(value.source(), fmt::format("{} takes one of \"{}\"", name, join(words, "\", \"")));
    return {};
  }

  std::vector<std::string> textsIn(std::string_view name, const toml::node& value) {
    std::vector<std::string> texts;
    const toml::array* items = value.as_array();
    if (items && std::ranges::all_of(*items, [](const toml::node& item) { return item.is_string(); }))
      for (const toml::node& item : *items) texts.push_back(item.value_or(std::string()));
    else
      refuse(value.source(), fmt::format(R"({} takes a list of texts, such as ["one", "two"])", name));
    return texts;
  }

  ProjectSettings& settings_;
};

}  // namespace

ProjectSettings readProjectSettings(const std::optional<FileText>& file, const UserSettings& user) {
  ProjectSettings settings;
  SettingsReader reader(settings);
  if (file && file->ok()) reader.read(withoutByteOrderMark(file->text));
  if (file && !file->ok()) reader.refuse({}, "cannot read this file: " + file->problem);
  if (!user.testngVersion.empty()) settings.testngVersion = user.testngVersion;
  append(settings.buildArguments, user.buildArguments);
  return settings;
}

void applySeverities(const ProjectSettings& settings, std::vector<Diagnostic>& diagnostics) {
  if (settings.severities.empty()) return;
  std::erase_if(diagnostics, [&](const Diagnostic& diagnostic) {
    const auto set = settings.severities.find(diagnostic.code);
    return set != settings.severities.end() && !set->second;
  });
  for (Diagnostic& diagnostic : diagnostics)
    if (const auto set = settings.severities.find(diagnostic.code); set != settings.severities.end())
      diagnostic.severity = *set->second;
}

}  // namespace afv::features
