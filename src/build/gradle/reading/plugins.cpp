// Follows applied scripts and the build's own convention plugins, and judges whether any other plugin may configure
// tests.

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "build/gradle/reading/reader.hpp"
#include "support/class_names.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

/// Published plugins that neither choose tests nor order them, by how their ids begin.
constexpr auto harmlessPlugins = std::to_array<std::string_view>({"org.gradle.",
                                                                  "org.jetbrains.",
                                                                  "com.android.",
                                                                  "androidx.",
                                                                  "com.google.",
                                                                  "org.springframework.boot",
                                                                  "io.spring.dependency-management",
                                                                  "io.qameta.allure",
                                                                  "io.freefair.",
                                                                  "com.diffplug.",
                                                                  "com.github.spotbugs",
                                                                  "com.github.ben-manes.",
                                                                  "com.github.johnrengelman.shadow",
                                                                  "com.gradleup.",
                                                                  "com.gradle.",
                                                                  "org.sonarqube",
                                                                  "net.ltgt.",
                                                                  "com.adarshr.test-logger",
                                                                  "org.owasp.",
                                                                  "com.jfrog.",
                                                                  "me.champeau.",
                                                                  "io.github.gradle-nexus.",
                                                                  "com.vanniktech.",
                                                                  "org.openapi.",
                                                                  "org.flywaydb.",
                                                                  "org.liquibase.",
                                                                  "de.undercouch.",
                                                                  "biz.aQute.",
                                                                  "org.asciidoctor.",
                                                                  "io.gitlab.arturbosch.",
                                                                  "org.jlleitschuh.",
                                                                  "org.openjfx.",
                                                                  "com.github.node-gradle.",
                                                                  "org.openrewrite.",
                                                                  "info.solidsoft.pitest",
                                                                  "com.github.kt3k.",
                                                                  "org.cyclonedx.",
                                                                  "com.autonomousapps.",
                                                                  "org.graalvm.",
                                                                  "dagger.hilt.",
                                                                  "io.quarkus",
                                                                  "com.github.hierynomus.",
                                                                  "net.serenity-bdd.",
                                                                  "com.gorylenko.",
                                                                  "net.researchgate.",
                                                                  "org.ajoberstar.",
                                                                  "org.jreleaser"});

/// Gradle's own plugins have no dot in their ids.
bool isHarmlessPlugin(std::string_view id) {
  return !contains(id, ".") ||
         std::ranges::any_of(harmlessPlugins, [&](std::string_view start) { return id.starts_with(start); });
}

/// The plugin that this one applies in turn; empty if there is none of interest.
std::string_view impliedPlugin(std::string_view id) {
  if (isOneOf(id, {"java-library", "application", "groovy", "scala", "war", "java-test-fixtures", "kotlin",
                   "org.jetbrains.kotlin.jvm"}))
    return "java";
  if (isOneOf(id, {"java-gradle-plugin", "antlr"})) return "java-library";
  if (isOneOf(id, {"kotlin-dsl", "groovy-gradle-plugin"})) return "java-gradle-plugin";
  if (isOneOf(id, {"com.android.application", "com.android.library", "com.android.dynamic-feature", "android",
                   "android-library"}))
    return "com.android.base";
  if (id == "java") return "jvm-test-suite";
  if (id == "jvm-test-suite" || id == "com.android.base") return "java-base";
  return id == "java-base" ? "base" : "";
}

/// `java-library` for the class `JavaLibraryPlugin`. Empty if the value names no plugin plainly.
std::string pluginIdOf(const ScriptValue& value) {
  if (value.kind != ScriptValue::Kind::Type) return value.isText() ? value.text : "";
  if (!isOneOf(value.text, {"JavaPlugin", "JavaLibraryPlugin", "JavaBasePlugin", "GroovyPlugin", "ScalaPlugin",
                            "WarPlugin", "ApplicationPlugin", "JacocoPlugin", "IdeaPlugin", "EclipsePlugin",
                            "MavenPublishPlugin", "CheckstylePlugin", "BasePlugin", "SigningPlugin"}))
    return value.text;
  std::string id;
  for (const char letter : value.text.substr(0, value.text.rfind("Plugin")))
    id +=
        isCapitalized({&letter, 1}) ? std::string{'-', static_cast<char>(letter - 'A' + 'a')} : std::string(1, letter);
  return id.substr(1);
}

}  // namespace

std::optional<ScriptValue> BuildReader::callOnPlugins(const GradleObject& object, const Call& call) {
  GradleProject& project = *object.project;
  const std::string_view name = call.name;
  if (name == "apply" && (object.is(Kind::Project) || object.is(Kind::Settings))) {
    apply(object, call);
    return ScriptValue();
  }
  if (object.is(Kind::Project) && name == "plugins" && call.hasClosure()) {
    // Kotlin applies Gradle's own plugins by their bare names.
    for (const ScriptNode& statement : call.closure.closure->parts.back().parts)
      if (statement.kind == ScriptNode::Kind::Name) applyPlugin(project, std::string(statement.name));
  }
  if (object.kind != Kind::Project || !isOneOf(object.route, {"plugins", "pluginManager"})) return std::nullopt;
  const std::string written = pluginIdOf(call.first());
  const std::string id = written.substr(0, written.find(':'));
  if (isOneOf(name, {"id", "alias", "apply"})) {
    applyPlugin(project, id);
    ScriptValue plugin = ScriptValue::ofObject(object.at("plugins." + id));
    if (id != written) callOnValue(plugin, {"version", {ScriptValue::ofText(written.substr(id.size() + 1))}});
    return plugin;
  }
  if (name == "kotlin") applyPlugin(project, "org.jetbrains.kotlin." + id);
  if (name == "hasPlugin" && (project.plugins.contains(id) || (project.unseen.empty() && call.first().isText())))
    return ScriptValue::ofBoolean(project.plugins.contains(id));
  if (isOneOf(name, {"withId", "withType", "withPlugin"}) && call.hasClosure()) {
    const auto action = forLater([this, closure = call.closure] { runClosure(closure, std::vector<ScriptValue>(1)); });
    if (project.plugins.contains(id))
      action();
    else
      waiting_[&project].forPlugins.emplace(id, action);
    return ScriptValue();
  }
  return callUnknown(call);
}

void BuildReader::apply(const GradleObject& target, const Call& call) {
  GradleProject& project = *target.project;
  if (call.hasClosure()) {
    for (const ScriptNode& statement : call.closure.closure->parts.back().parts)
      if (statement.kind == ScriptNode::Kind::Call && statement.parts.size() == 2)
        apply(target, {"apply", {ScriptValue::ofPair(statement.name, evaluatePlain(statement.parts[1]))}});
    return;
  }
  const ScriptValue from = namedArgument(call.arguments, "from");
  if (from.kind == ScriptValue::Kind::Null) {
    if (!isInSettings_)
      applyPlugin(project, pluginIdOf(call.first().shared ? call.first().at("plugin") : call.first()));
  } else if (!from.isText() || contains(from.text, "://")) {
    project.unseen.push_back({from.isText() ? "the script " + from.text + " is not on this machine"
                                            : "the path of an applied script is computed",
                              here_.place});
    build_.hasComputedProjects |= isInSettings_;
  } else {
    // A relative path starts at the project whose script names it.
    const ScriptScope* outermost = here_.scope;
    while (outermost->outer) outermost = outermost->outer;
    const ScriptFile& nearProject = files_.file(pathOfFile(project.folder, from.text));
    const ScriptFile& nearScript = files_.file(pathOfFile(outermost->receiver->project->folder, from.text));
    const ScriptFile& file = nearScript.exists ? nearScript : nearProject;
    // The condition must be false, or the build would fail.
    const bool isOptional = here_.condition != 0 && !file.exists && isWithin(file.path, ".");
    if (!isOptional) applyScript(target, file);
  }
}

void BuildReader::applyScript(const GradleObject& target, const ScriptFile& file) {
  if (!file.content.ok()) {
    build_.hasComputedProjects |= isInSettings_;
    target.project->unseen.push_back({fmt::format("cannot read {}: {}", file.path, file.content.problem), here_.place});
  } else if (runningScripts_.emplace(target.project, &file).second) {
    runScript(file, target);
    runningScripts_.erase({target.project, &file});
  }
}

void BuildReader::applyPlugin(GradleProject& project, const std::string& id) {
  if (arePluginsOff_ || !project.plugins.insert(id).second) return;
  if (const std::string_view implied = impliedPlugin(id); !implied.empty())
    applyPlugin(project, std::string(implied));
  else if (!isOneOf(id, {"base", "jacoco", "idea", "eclipse", "maven-publish", "signing", "checkstyle", "pmd"}))
    applyUnlistedPlugin(project, id);
  auto& waiting = waiting_[&project].forPlugins;
  for (auto next = waiting.find(id); next != waiting.end(); next = waiting.find(id)) {
    const std::function<void()> action = waiting.extract(next).mapped();
    const size_t condition = std::exchange(leastCondition_, here_.condition);
    action();
    leastCondition_ = condition;
  }
}

void BuildReader::applyUnlistedPlugin(GradleProject& project, const std::string& id) {
  if (id.empty()) {
    project.unseen.push_back({"the id of a plugin is computed", here_.place, false});
    return;
  }
  const auto [known, isNew] = pluginSources_.try_emplace(id);
  if (isNew) known->second = findSourceOfPlugin(id);
  const auto [script, isClassOfBuild] = known->second;
  if (script) {
    applyScript({.project = &project}, *script);
    return;
  }
  if (!isClassOfBuild && isHarmlessPlugin(id)) return;
  // A plugin that is written for all builds does not know this one's groups, classes or suites.
  const bool isAboutTests = isClassOfBuild || contains(id, "test") || contains(id, "convention");
  project.unseen.push_back({fmt::format("the plugin {} may configure the tests", id), here_.place, isAboutTests});
}

BuildReader::PluginSource BuildReader::findSourceOfPlugin(const std::string& id) {
  bool isClassOfBuild = isCapitalized(id);
  for (const ScriptFile* buildScript : pluginProjects()) {
    const std::string sources = joinPath(folderOf(buildScript->path), "src/main");
    for (const std::string& path : {"groovy/" + validUtf8(id) + ".gradle", "kotlin/" + validUtf8(id) + ".gradle.kts",
                                    "kotlin/" + dotsAsSlashes(validUtf8(id)) + ".gradle.kts"})
      if (const ScriptFile& script = files_.file(joinPath(sources, path)); script.exists) return {&script};
    const std::string& text = buildScript->content.text;
    isClassOfBuild =
        isClassOfBuild ||
        (contains(text, "implementationClass") && (contains(text, id + '"') || contains(text, id + '\''))) ||
        files_.file(joinPath(sources, "resources/META-INF/gradle-plugins/" + validUtf8(id) + ".properties")).exists;
  }
  return {nullptr, isClassOfBuild};
}

/// The build scripts of buildSrc, of the included builds, and of their subprojects.
const std::vector<const ScriptFile*>& BuildReader::pluginProjects() {
  if (pluginProjects_) return *pluginProjects_;
  pluginProjects_.emplace();
  std::vector<std::string> folders = build_.includedBuilds;
  folders.push_back(joinPath(build_.folder, "buildSrc"));
  for (const std::string& folder : folders) {
    GradleBuild included{.folder = folder};
    BuildReader(included, files_, user_).readSettings();
    for (const GradleProject& project : included.projects)
      pluginProjects_->push_back(&files_.script(project.folder, "build"));
  }
  return *pluginProjects_;
}

}  // namespace afv::build
