// Reads poms, Gradle scripts and their files of properties just far enough to find the text of their lists of groups.

#include "build/group_lists.hpp"

#include <algorithm>
#include <pugixml.hpp>
#include <set>
#include <string>

#include "build/gradle/syntax/script.hpp"
#include "build/gradle/syntax/script_tokens.hpp"
#include "build/repository/machine.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

/// What a build file gives to one parameter, property or variable.
struct WrittenSetting {
  std::string name;
  bool isReadByTool = false;
  std::vector<BuildText> texts;
  std::vector<std::string_view> uses;  ///< The names of other settings.
  std::string_view statement;          ///< In a script, all from its name to the end of its value.
  bool isVariable = true;              ///< Other settings can use it.
};

bool isSurefireParameter(std::string_view name) { return name == "groups" || name == "excludedGroups"; }

void addText(WrittenSetting& setting, BuildText piece) {
  setting.texts.push_back(piece);
  const std::string_view text = piece.text;
  for (size_t at = text.find("${"); at != std::string_view::npos; at = text.find("${", at + 2))
    setting.uses.push_back(text.substr(at + 2, text.find('}', at) - at - 2));
}

void addPomSettings(BuildText pom, std::vector<WrittenSetting>& settings) {
  pugi::xml_document document;
  document.load_buffer(pom.text.data(), pom.text.size(), pugi::parse_default, pugi::encoding_utf8);
  const auto* const parameters =
      "//properties/* | //plugin[artifactId='maven-surefire-plugin' or artifactId='maven-failsafe-plugin']"
      "//configuration/*";
  for (const pugi::xpath_node found : document.select_nodes(parameters)) {
    const pugi::xml_node element = found.node();
    WrittenSetting& setting =
        settings.emplace_back(WrittenSetting{element.name(), isSurefireParameter(element.name())});
    setting.isVariable = std::string_view(element.parent().name()) == "properties";
    for (const pugi::xml_node part : element.children()) {
      if (part.type() == pugi::node_element) continue;
      const std::string_view rest = pom.text.substr(static_cast<size_t>(part.offset_debug()));
      addText(setting, {pom.file, rest.substr(0, rest.find(part.type() == pugi::node_cdata ? "]]>" : "<"))});
    }
  }
}

/// Each `name=value`: on a line of gradle.properties, or after a `-D` of maven.config.
void addAssignedSettings(BuildText file, std::vector<WrittenSetting>& settings) {
  const bool isForMaven = fileNameOf(file.file) == "maven.config";
  for (const std::string_view line : splitLines(file.text)) {
    if (trim(line).starts_with('#')) continue;
    for (const std::string_view assignment : isForMaven ? split(line, ' ') : std::vector{line}) {
      const size_t equals = assignment.find('=');
      if (equals == std::string_view::npos) continue;
      const std::string_view name = trim(assignment.substr(0, equals)).substr(assignment.starts_with("-D") ? 2 : 0);
      addText(settings.emplace_back(WrittenSetting{std::string(name), isForMaven && isSurefireParameter(name)}),
              {file.file, assignment.substr(equals + 1)});
    }
  }
}

/// Whether the strings after this opening bracket become part of the value. Those of `file('x')` or `lists['x']` do
/// not.
bool passesStringsOn(std::span<const ScriptToken> tokens, size_t bracket) {
  const ScriptToken& call = tokens[bracket - 1];
  if (bracket == 1 || !(call.isWord() || call.is(")") || call.is("]"))) return true;
  return contains(call.text, "ropert") || call.text.ends_with("Of") ||
         isOneOf(call.text, {"add", "addAll", "asList", "of", "getOrDefault", "getOrElse", "orElse", "else"});
}

/// As in `env == 'smoke'` or `'smoke'.equals(env)`.
bool isCompared(std::span<const ScriptToken> tokens, size_t string) {
  const auto compares = [](const ScriptToken& token) { return token.is("==") || token.is("!="); };
  const ScriptToken& next = tokens[string + 1];
  return compares(tokens[string - 1]) || compares(next) ||
         (next.is(".") && tokens[string + 2].text.starts_with("equals"));
}

/// The index after the last token of the statement that the first one begins.
size_t endOfStatement(std::span<const ScriptToken> tokens) {
  int depth = 0;
  bool hasIf = false;
  for (size_t at = 1; at < tokens.size(); ++at) {
    const ScriptToken& token = tokens[at];
    const bool isContinued = depth > 0 || tokens[at - 1].is(",") || tokens[at - 1].is("=");
    if ((token.startsLine && !isContinued) || token.is(";") || token.is("{") || token.is("}")) return at;
    hasIf = hasIf || token.is("if");
    if (token.is("(") || token.is("[")) ++depth;
    if (token.is(")") || token.is("]")) --depth;
    if (depth < 0 || (token.is("else") && !hasIf)) return at;
  }
  return tokens.size();
}

/// Reads the value that follows the first token.
void readScriptValue(std::string_view file, std::span<const ScriptToken> tokens, WrittenSetting& setting) {
  // For the statement and each open bracket, whether its strings are part of the value.
  std::vector<bool> isInValue = {true};
  const size_t end = endOfStatement(tokens);
  // The very last token stands for the end of the script.
  const std::string_view last = tokens[std::min(end, tokens.size() - 1) - 1].code;
  const char* const start = tokens.front().code.data();
  setting.statement = {start, last.data() + last.size()};
  setting.isVariable = !setting.isReadByTool;
  for (size_t at = 1; at < end; ++at) {
    const ScriptToken& token = tokens[at];
    if (token.is("(") || token.is("[")) isInValue.push_back(isInValue.back() && passesStringsOn(tokens, at));
    if (token.is(")") || token.is("]")) isInValue.pop_back();
    if (token.isWord()) setting.uses.push_back(token.text);
    if (token.kind != ScriptToken::Kind::String && token.kind != ScriptToken::Kind::Template) continue;
    // As in `findProperty('smoke')` or `properties['smoke']`.
    const std::string_view call = at >= 2 && !tokens[at - 1].is(",") ? tokens[at - 2].text : "";
    if (contains(call, "ropert") || call == "getenv" || call == "environmentVariable")
      setting.uses.push_back(token.text);
    else if (isInValue.back() && !isCompared(tokens, at))
      addText(setting, {file, token.text});
  }
}

void addScriptSettings(BuildText script, std::vector<WrittenSetting>& settings) {
  const std::vector<ScriptToken> tokens = tokensOfScript(script.text);
  for (size_t at = 0; at + 1 < tokens.size(); ++at) {
    const std::string_view word = tokens[at].isWord() ? tokens[at].text : "";
    const bool isOption = isOneOf(word, {"includeGroups", "excludeGroups", "setIncludeGroups", "setExcludeGroups"});
    if (isOption || (!word.empty() && tokens[at + 1].is("=")))
      readScriptValue(script.file, std::span(tokens).subspan(at),
                      settings.emplace_back(WrittenSetting{std::string(word), isOption}));
  }
}

bool isGradleScript(std::string_view file) { return file.ends_with(".gradle") || file.ends_with(".gradle.kts"); }

bool mayBeOfGroupName(char letter) { return isLetterOfName(letter) || letter == '-' || letter == '.'; }

/// The settings of the files that have "group" in their names.
std::vector<WrittenSetting> groupSettingsOf(std::span<const BuildText> files) {
  std::vector<WrittenSetting> settings;
  for (const BuildText& file : files) {
    if (isGradleScript(file.file))
      addScriptSettings(file, settings);
    else if (file.file.ends_with(".xml"))
      addPomSettings(file, settings);
    else
      addAssignedSettings(file, settings);
  }
  // Gradle's `group` is that of a task or an artifact.
  std::erase_if(settings, [](const WrittenSetting& it) {
    return it.name == "group" || !contains(inSmallLetters(it.name), "group");
  });
  return settings;
}

/// A script also uses a variable by its bare name. To ask whether it is set is no use of its value.
std::vector<std::string_view> usesIn(BuildText file, std::string_view setting) {
  std::vector<std::string_view> uses;
  const auto addPlaceholders = [&](std::string_view text, const std::string& placeholder) {
    for (size_t at = text.find(placeholder); at != std::string_view::npos; at = text.find(placeholder, at + 1))
      uses.push_back(text.substr(at, placeholder.size()));
  };
  addPlaceholders(file.text, "${" + std::string(setting) + '}');
  if (!isGradleScript(file.file)) return uses;
  addPlaceholders(file.text, '$' + std::string(setting));
  const std::vector<ScriptToken> tokens = tokensOfScript(file.text);
  for (size_t at = 2; at < tokens.size(); ++at) {
    const std::string_view call = tokens[at - 2].text;
    if (tokens[at].text == setting && (tokens[at].isWord() || contains(call, "ropert")) &&
        !isOneOf(call, {"if", "hasProperty"}))
      uses.push_back(tokens[at].text);
  }
  return uses;
}

}  // namespace

bool mayListGroups(std::string_view file) {
  return isGradleScript(file) || isOneOf(fileNameOf(file), {"pom.xml", "gradle.properties", "maven.config"});
}

std::vector<GroupList> findGroupLists(std::span<const BuildText> files) {
  std::vector<WrittenSetting> settings = groupSettingsOf(files);
  std::vector<GroupList> lists;
  std::set<std::string_view> used;
  const auto takeIfRead = [&](const WrittenSetting& setting) {
    if (!setting.isReadByTool && !used.contains(setting.name)) return false;
    for (const auto& [file, text] : setting.texts)
      lists.push_back({file, text, setting.isVariable ? setting.name : ""});
    used.insert(setting.uses.begin(), setting.uses.end());
    return true;
  };
  while (std::erase_if(settings, takeIfRead) > 0) {
  }
  return lists;
}

std::vector<size_t> findOtherUses(BuildText file, std::string_view setting) {
  if (!contains(file.text, setting)) return {};
  std::vector<std::string_view> ofGroups;
  for (const WrittenSetting& other : groupSettingsOf(std::span(&file, mayListGroups(file.file) ? 1 : 0))) {
    if (!other.statement.empty()) ofGroups.push_back(other.statement);
    for (const BuildText& piece : other.texts) ofGroups.push_back(piece.text);
  }
  std::vector<size_t> offsets;
  for (const std::string_view use : usesIn(file, setting)) {
    const auto holdsIt = [&](std::string_view part) {
      return part.data() <= use.data() && use.data() < part.data() + part.size();
    };
    if (std::ranges::none_of(ofGroups, holdsIt)) offsets.push_back(static_cast<size_t>(use.data() - file.text.data()));
  }
  std::ranges::sort(offsets);
  return offsets;
}

std::vector<size_t> findGroupName(std::string_view text, std::string_view name) {
  std::vector<size_t> offsets;
  for (size_t at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
    const std::string_view before = text.substr(0, at);
    const std::string_view after = text.substr(at + name.size());
    const bool isVariable = before.ends_with('$') || before.ends_with("${");
    if (!isVariable && (before.empty() || !mayBeOfGroupName(before.back())) &&
        (after.empty() || !mayBeOfGroupName(after.front())))
      offsets.push_back(at);
  }
  return offsets;
}

}  // namespace afv::build
