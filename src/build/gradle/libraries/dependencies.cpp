// Gathers the dependencies that a Gradle project declares for a class path, from all the configurations that it
// extends.

#include "build/gradle/libraries/dependencies.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

std::optional<Coordinate> coordinateOf(const ScriptValue& value) {
  if (value.isText()) return parseGradleCoordinate(value.text);
  if (value.kind != ScriptValue::Kind::Map || !value.at("group").isText() || !value.at("name").isText())
    return std::nullopt;
  if (!value.at("version").isScalar()) return std::nullopt;
  return Coordinate{value.at("group").text, value.at("name").text, value.at("version").text,
                    value.at("classifier").text};
}

/// Empty if the name is computed too.
std::string nameOfComputed(const ScriptValue& value) {
  if (value.kind == ScriptValue::Kind::Map) return value.at("name").isText() ? value.at("name").text : "";
  const std::vector<std::string_view> parts = split(value.text, ':');
  return parts.size() > 2 ? std::string(parts[1]) : "";
}

Exclusion exclusionOf(const GradleSetting& setting) {
  const std::vector<ScriptValue>& arguments = setting.arguments;
  const auto partOf = [&](std::string_view key, size_t position) {
    const ScriptValue part = position < arguments.size() && arguments[position].isText()
                                 ? arguments[position]
                                 : namedArgument(arguments, key);
    return part.kind == ScriptValue::Kind::Null ? "*" : part.text;
  };
  const Exclusion exclusion{partOf("group", 0), partOf("module", 1)};
  return exclusion == Exclusion{"*", "*"} ? Exclusion() : exclusion;
}

bool isTurnedOff(const GradleSetting& setting) {
  return !setting.arguments.empty() && setting.arguments[0].text == "false";
}

class DependencyCollector {
 public:
  DependencyCollector(const GradleProject& project, const ClassPathConfigurations& configurations)
      : project_(project), configurations_(configurations) {}

  DeclaredDependencies collect() {
    result_.configurations = configurations_.resolved;
    std::vector<const GradleSetting*> declarations;
    for (const GradleSetting& setting : project_.settings)
      if (setting.route.starts_with("dependencies.")) declarations.push_back(&setting);
    result_.dependencies.reserve(declarations.size());
    for (const std::string& name : configurations_.all)
      for (const GradleSetting* setting : declarations)
        if (const std::string_view route = setting->route; route.ends_with(name))
          addDeclaration(*setting, route.substr(0, route.size() - name.size()));
    for (const ScriptValue& file : configurations_.files) addFiles(file, {});
    if (project_.plugins.contains("org.springframework.boot") &&
        project_.plugins.contains("io.spring.dependency-management"))
      addSpringBootBom();
    for (const GradleSetting& setting : project_.settings) addRule(setting);
    for (const DeclaredTestTask& task : project_.tasks)
      if (task.isSuite && std::ranges::count(configurations_.all, task.name + "Implementation") > 0)
        addFrameworkOfSuite(task);
    if (!computed_.empty()) result_.gaps.push_back(gapOfComputed());
    for (const UnseenCode& code : project_.unseen)
      if (code.isAboutTests) result_.gaps.push_back(code.why);
    std::erase_if(result_.dependencies,
                  [&](const Dependency& dependency) { return isExcluded(dependency.coordinate); });
    for (Dependency& dependency : result_.dependencies) append(dependency.exclusions, exclusions_);
    result_.isTestNgVersionComputed |= hasConditionalTestNg_ && testNgVersions_.size() > 1;
    return std::move(result_);
  }

 private:
  void addDeclaration(const GradleSetting& setting, std::string_view holder) {
    forEachFlattened(setting.arguments, [&](const ScriptValue& value) {
      if (holder == "dependencies.")
        addDependency(value, setting);
      else if (const auto library = holder == "dependencies.constraints." ? coordinateOf(value) : std::nullopt)
        result_.constraints.push_back(withDetails({*library}, setting).coordinate);
    });
  }

  void addDependency(const ScriptValue& value, const GradleSetting& setting) {
    if (value.kind == ScriptValue::Kind::Map && value.items().size() == 2) {
      addWrapped(value.items()[0].text, value.items()[1], setting);
    } else if (const std::string folder = folderOfProject(value); !folder.empty()) {
      result_.dependencies.push_back(withDetails({{std::string(groupOfProjects), folder}}, setting));
    } else if (const auto library = holdsFile(value.text) ? std::nullopt : coordinateOf(value)) {
      result_.dependencies.push_back(withDetails({*library}, setting));
      if (library->name != "testng") return;
      testNgVersions_.insert(library->version);
      hasConditionalTestNg_ |= !setting.isCertain;
    } else if (!value.isObject() ||
               !(value.object.route.starts_with("sourceSets.") || value.object.route.starts_with("configurations.") ||
                 value.object.route == "suite.dependencies.project")) {
      result_.isTestNgVersionComputed |=
          value.text.starts_with("org.testng:testng:") || value.at("name").text == "testng";
      addFiles(value, setting.place);
    }
  }

  /// As `platform(inner)`.
  void addWrapped(std::string_view wrapper, const ScriptValue& inner, const GradleSetting& setting) {
    const std::optional<Coordinate> bom = coordinateOf(inner);
    if (wrapper == "project") {
      std::string path = inner.text;
      std::ranges::replace(path, ':', '/');
      result_.dependencies.push_back({{std::string(groupOfProjects), pathOfFile(project_.build->folder, "./" + path)}});
    } else if (bom && wrapper != "testFixtures") {
      result_.platforms.push_back({*bom, wrapper == "enforcedPlatform"});
    } else {
      addDependency(inner, setting);
    }
  }

  std::string folderOfProject(const ScriptValue& value) const {
    if (!value.isObject() || value.object.kind != GradleObject::Kind::Project) return {};
    if (value.object.route.empty()) return value.object.project->folder;
    if (!value.object.route.starts_with("projects.")) return {};
    // `projects.webShop` stands for `:web-shop`.
    const auto lettersOf = [](std::string name) {
      std::erase_if(name, [](char letter) { return contains("-_.:", {&letter, 1}); });
      for (char& letter : name) letter = capitalized({&letter, 1})[0];
      return name;
    };
    for (const GradleProject& other : project_.build->projects)
      if (lettersOf("projects" + other.path()) == lettersOf(value.object.route)) return other.folder;
    return {};
  }

  void addFiles(const ScriptValue& value, const ScriptPlace& place) {
    if (value.isText() && (holdsFile(value.text) || isAbsolute(value.text))) {
      result_.jarPatterns.push_back(pathOfFile(project_.folder, value.text));
    } else if (place.file) {
      computed_.push_back(place);
      result_.computedNames.push_back(nameOfComputed(value));
    }
  }

  Dependency withDetails(Dependency dependency, const GradleSetting& setting) {
    std::string& version = dependency.coordinate.version;
    bool isStrict = version.ends_with("!!");
    if (isStrict) version.resize(version.size() - 2);
    for (const GradleSetting& detail : setting.details) {
      if (detail.route == "artifact.classifier" && !detail.arguments.empty())
        dependency.coordinate.classifier = validUtf8(detail.arguments[0].text);
      if (detail.route == "exclude") dependency.exclusions.push_back(exclusionOf(detail));
      if (detail.route == "transitive" && isTurnedOff(detail)) dependency.exclusions.push_back({"*", "*"});
      if (detail.route.starts_with("version.") && detail.route != "version.reject" && !detail.arguments.empty())
        version = detail.arguments[0].text;
      isStrict = isStrict || detail.route == "version.strictly" || (detail.route == "force" && !isTurnedOff(detail));
    }
    if (isStrict) result_.forced.push_back(dependency.coordinate);
    return dependency;
  }

  /// What applies to all the dependencies of a configuration.
  void addRule(const GradleSetting& setting) {
    const std::string_view route = setting.route;
    const std::string_view first = route.substr(0, route.find('.'));
    if (!isOneOf(first, {"dependencies", "dependencyManagement", "configurations"})) return;
    const std::string_view last = route.substr(route.rfind('.') + 1);
    if (first == "dependencies" && last == anySetting) addFiles({}, setting.place);
    if (first == "dependencyManagement" && isOneOf(last, {"mavenBom", "dependency"}))
      addSpringManagement(setting, last == "mavenBom");
    if (first != "configurations") return;
    const std::vector<std::string_view> names = split(route, '.');
    if (names.size() < 3 || (names[1] != "all" && std::ranges::count(configurations_.all, names[1]) == 0)) return;
    if (last == "exclude" && setting.isCertain) exclusions_.push_back(exclusionOf(setting));
    for (const ScriptValue& value : flattened(setting.arguments)) {
      if (const auto library = isOneOf(last, {"force", "forcedModules"}) ? coordinateOf(value) : std::nullopt)
        result_.forced.push_back(*library);
    }
    // A rule in code that names TestNG may choose another version of it.
    if (isOneOf(last, {"eachDependency", "dependencySubstitution"}) && contains(setting.place.code, "testng"))
      result_.isTestNgVersionComputed = true;
  }

  /// It has the version of the plugin, which a project above may state.
  void addSpringBootBom() {
    for (const GradleProject* project = &project_; project; project = project->parent)
      for (const GradleSetting& setting : project->settings)
        if (setting.route == "plugins.org.springframework.boot.version" && !setting.arguments.empty()) {
          result_.platforms.push_back(
              {{"org.springframework.boot", "spring-boot-dependencies", setting.arguments[0].text}, true, true});
          return;
        }
    result_.gaps.emplace_back("the version of the Spring Boot plugin is not stated");
  }

  void addSpringManagement(const GradleSetting& setting, bool isBom) {
    for (const ScriptValue& value : setting.arguments) {
      const std::optional<Coordinate> library = coordinateOf(value);
      if (!library)
        addFiles({}, setting.place);
      else if (isBom)
        result_.platforms.push_back({*library, true, true});
      else
        result_.constraints.push_back(*library);
    }
  }

  /// A JVM test suite depends on its framework. Without a version it is one that Gradle's own version decides.
  void addFrameworkOfSuite(const DeclaredTestTask& suite) {
    const GradleSetting* chosen = nullptr;
    for (const GradleSetting& setting : suite.settings)
      if (setting.route.starts_with("suite.use")) chosen = &setting;
    if (!chosen && suite.name == "test") return;
    Coordinate library{"org.junit.jupiter", "junit-jupiter"};
    if (chosen && chosen->route == "suite.useTestNG") library = {"org.testng", "testng"};
    if (chosen && chosen->route == "suite.useJUnit") library = {"junit", "junit"};
    if (chosen && !chosen->arguments.empty() && chosen->arguments[0].isText())
      library.version = chosen->arguments[0].text;
    result_.dependencies.push_back({library});
  }

  std::string gapOfComputed() const {
    const BuildPlace first = computed_[0].inBuild();
    const std::string others = computed_.size() == 1 ? "is" : "and " + counted(computed_.size() - 1, "other") + " are";
    return fmt::format("the dependency at {}:{} {} computed", first.file, first.span.line, others);
  }

  bool isExcluded(const Coordinate& library) const {
    return std::ranges::any_of(exclusions_, [&](const Exclusion& exclusion) {
      return isOneOf(exclusion.group, {"*", library.group}) && isOneOf(exclusion.name, {"*", library.name});
    });
  }

  const GradleProject& project_;
  const ClassPathConfigurations& configurations_;
  DeclaredDependencies result_;
  std::vector<Exclusion> exclusions_;
  std::vector<ScriptPlace> computed_;
  std::set<std::string> testNgVersions_;
  bool hasConditionalTestNg_ = false;
};

}  // namespace

DeclaredDependencies declaredDependencies(const GradleProject& project, const ClassPathConfigurations& configurations) {
  return DependencyCollector(project, configurations).collect();
}

std::optional<Coordinate> parseGradleCoordinate(std::string_view text) {
  const size_t at = text.find('@');
  const std::string valid = validUtf8(text.substr(0, at));
  std::vector<std::string_view> parts = split(valid, ':');
  if (parts.size() < 2 || parts.size() > 4 || contains(valid, "/")) return std::nullopt;
  parts.resize(4);
  return Coordinate{std::string(parts[0]), std::string(parts[1]), std::string(trim(parts[2])), std::string(parts[3]),
                    at == std::string_view::npos ? "jar" : validUtf8(text.substr(at + 1))};
}

}  // namespace afv::build
