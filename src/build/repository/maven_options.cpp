// Reads the options of Maven's command line that change the model of a build, as Maven's CLIManager does.

#include "build/repository/maven_options.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "support/text.hpp"

namespace afv::build {
namespace {

/// The value of the option at `index`, written as `-Px`, `-P x`, `--long x` or `--long=x`.
std::optional<std::string> optionValue(const std::vector<std::string>& arguments, size_t index,
                                       std::string_view shortName, const std::string& longName) {
  const std::string& argument = arguments[index];
  if (argument == shortName || argument == longName) return index + 1 < arguments.size() ? arguments[index + 1] : "";
  if (argument.starts_with(longName + '=')) return argument.substr(longName.size() + 1);
  if (!argument.starts_with(shortName)) return std::nullopt;
  return argument.substr(shortName.size() + (argument[shortName.size()] == '=' ? 1 : 0));
}

void addProfiles(MavenOptions& options, std::string_view list) {
  for (std::string_view profile : split(list, ',')) {
    profile = trim(profile);
    const bool isOff = profile.starts_with('!') || profile.starts_with('-');
    profile.remove_prefix(std::min(profile.find_first_not_of("!-+?"), profile.size()));
    if (!profile.empty()) options.profiles.push_back((isOff ? "!" : "") + std::string(profile));
  }
}

bool takesValue(std::string_view option) {
  constexpr auto options = std::to_array<std::string_view>(
      {"-P", "--activate-profiles", "-D", "--define", "-s", "--settings", "-gs", "--global-settings", "-pl",
       "--projects", "-rf", "--resume-from", "-f", "--file", "-l", "--log-file"});
  return std::ranges::count(options, option) > 0;
}

}  // namespace

MavenOptions mavenOptionsOf(const std::vector<std::string>& arguments) {
  MavenOptions options;
  for (size_t index = 0; index < arguments.size(); ++index) {
    if (const auto profiles = optionValue(arguments, index, "-P", "--activate-profiles")) {
      addProfiles(options, *profiles);
    } else if (const auto definition = optionValue(arguments, index, "-D", "--define")) {
      const size_t equals = definition->find('=');
      options.properties[std::string(trim(definition->substr(0, equals)))] =
          equals == std::string::npos ? "true" : definition->substr(equals + 1);
    } else if (const auto settings = optionValue(arguments, index, "-s", "--settings")) {
      options.settingsFile = trim(*settings);
    } else if (const auto global = optionValue(arguments, index, "-gs", "--global-settings")) {
      options.globalSettingsFile = trim(*global);
    } else if (!arguments[index].starts_with('-') && (index == 0 || !takesValue(arguments[index - 1]))) {
      options.goals.push_back(arguments[index]);
    }
  }
  return options;
}

std::vector<std::string> splitArguments(std::string_view text) {
  std::vector<std::string> words;
  for (const std::string_view line : splitLines(withoutByteOrderMark(text))) {
    if (trim(line).starts_with('#')) continue;
    char quote = 0;
    bool isInWord = false;
    for (const char letter : line) {
      const bool isBlank = quote == 0 && (letter == ' ' || letter == '\t');
      if (!isBlank && !isInWord) words.emplace_back();
      isInWord = !isBlank;
      if (quote == 0 && (letter == '"' || letter == '\''))
        quote = letter;
      else if (letter == quote)
        quote = 0;
      else if (!isBlank)
        words.back() += letter;
    }
  }
  return words;
}

}  // namespace afv::build
