// Finds the folders of a Gradle project's source sets, and where their classes and resources go.

#include "build/gradle/source_sets.hpp"

#include <algorithm>

#include "build/gradle/task_settings.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

struct SourceFolders {
  std::vector<std::string> folders;
  const GradleSetting* unknown = nullptr;  ///< A setting that may add or remove sources.
};

/// A source set has one list of folders for each language, and one for resources.
SourceFolders sourceFoldersOf(const GradleProject& project, const std::string& sourceSet, const std::string& language) {
  SourceFolders found{{joinPath(project.folder, "src/" + validUtf8(sourceSet) + '/' + language)}};
  const std::string start = "sourceSets." + sourceSet + '.' + language + '.';
  for (const GradleSetting& setting : project.settings) {
    std::string_view member = setting.route;
    if (member.starts_with("android.") || member.starts_with("kotlin.")) member.remove_prefix(member.find('.') + 1);
    if (!member.starts_with(start)) continue;
    member.remove_prefix(start.size());
    if (contains(member, "clude")) found.unknown = &setting;
    if (member != "srcDir" && member != "srcDirs") continue;
    if (!setting.isCertain) found.unknown = &setting;
    if (setting.isCertain && setting.operation == GradleSetting::Operation::Set) found.folders.clear();
    for (const ScriptValue& value : flattened(setting.arguments)) {
      if (value.isText())
        found.folders.push_back(pathOfFile(project.folder, value.text));
      else
        found.unknown = &setting;
    }
  }
  return found;
}

bool compilesLanguage(const GradleProject& project, const std::string& language) {
  if (language != "kotlin") return language == "java" || project.plugins.contains(language);
  return project.isAndroid() || std::ranges::any_of(project.plugins, [](const std::string& id) {
           return id.starts_with("kotlin") || id.starts_with("org.jetbrains.kotlin");
         });
}

}  // namespace

std::string outputFolderOf(const GradleProject& project) {
  const auto stated = project.properties.find("buildDir");
  return pathOfFile(project.folder,
                    stated != project.properties.end() && stated->second.isText() ? stated->second.text : "build");
}

std::string sourceSetOf(const ScriptValue& value) {
  const GradleObject& object = value.object;
  if (!value.isObject()) return {};
  if (object.kind == GradleObject::Kind::TestTask) {
    const bool isOfSources =
        isOneOf(object.route, {"testClassesDirs", "classpath"}) || object.route.starts_with("suite.sources");
    return isOfSources ? object.project->tasks[object.index].suite() : "";
  }
  const std::vector<std::string_view> names = split(object.route, '.');
  return names.size() > 2 && names[0] == "sourceSets" && names[1] != anySetting ? std::string(names[1]) : "";
}

std::vector<std::string> androidSourceSets(const std::vector<std::string>& variant) {
  std::vector<std::string> names = {"test"};
  std::string combined = "test";
  for (const std::string& part : variant) {
    names.push_back("test" + capitalized(part));
    names.push_back(combined += capitalized(part));
  }
  dropRepeats(names);
  return names;
}

void addSourceSet(TestTask& task, const GradleProject& project, const std::string& name) {
  for (const std::string language : {"java", "groovy", "kotlin", "scala"}) {
    if (!compilesLanguage(project, language)) continue;
    SourceFolders sources = sourceFoldersOf(project, name, language);
    // A folder that the script computes is mostly the output of a task.
    const auto isOutput = [&](const std::string& folder) { return isWithin(folder, outputFolderOf(project)); };
    if (std::ranges::any_of(sources.folders, isOutput) ||
        (sources.unknown && contains(sources.unknown->route, "srcDir")))
      task.generatesSources = true;
    append(task.sourceFolders, std::move(sources.folders));
    if (!project.isAndroid())
      task.classFolders.push_back(joinPath(outputFolderOf(project), "classes/" + language + '/' + validUtf8(name)));
    if (sources.unknown)
      addUnknown(task, UnknownSetting::Aspect::Classes, "the script computes or filters the sources of " + name,
                 sources.unknown->place.inBuild());
  }
  dropRepeats(task.sourceFolders);
  dropRepeats(task.classFolders);
}

void addAndroidClassFolders(TestTask& task, const GradleProject& project) {
  const std::string upper = task.name.substr(std::string_view("test").size());
  const std::string lower = uncapitalized(upper);
  const std::string javac = "intermediates/javac/" + lower;
  const std::string compiled = javac + "/compile" + upper + "JavaWithJavac/classes";
  // Their places have changed between versions of the Android plugin.
  for (const std::string& folder : {compiled, javac + "/classes", "tmp/kotlin-classes/" + lower})
    task.classFolders.push_back(joinPath(outputFolderOf(project), folder));
}

std::string sourceOfResource(const GradleProject& project, const std::string& path, const TextSource& read) {
  const std::string copies = joinPath(outputFolderOf(project), "resources") + '/';
  const size_t slash = path.starts_with(copies) ? path.find('/', copies.size()) : std::string::npos;
  if (slash == std::string::npos) return path;
  std::vector<std::string> sources =
      sourceFoldersOf(project, path.substr(copies.size(), slash - copies.size()), "resources").folders;
  for (std::string& source : sources) source = joinPath(source, path.substr(slash + 1));
  const auto found = std::ranges::find_if(
      sources, [&](const std::string& source) { return isWithin(source, ".") && read(source).ok(); });
  if (found != sources.end()) return *found;
  return sources.empty() ? path : sources[0];
}

}  // namespace afv::build
