// Takes a module's Kotlin, Groovy and Scala tests from the build's output, and tells which of them are not there.

#include "analysis/other_languages.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "support/containers.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::analysis {
namespace {

std::vector<std::string> sourcesOfKind(std::span<const std::string> sources, const Module& module, bool ofTests) {
  std::vector<std::string> chosen;
  for (const std::string& source : sources)
    if (isInTestFolder(source, module) == ofTests) chosen.push_back(source);
  std::ranges::sort(chosen);
  return chosen;
}

std::vector<std::string> classFoldersOf(std::span<const TestTask> tasks, bool ofTests) {
  std::vector<std::string> folders;
  for (const TestTask& task : tasks) {
    // Both tools put the main classes beside those of the tests.
    const std::string_view mainName = task.kind == TestTask::Kind::Gradle ? "main" : "classes";
    for (const std::string& folder : task.classFolders)
      folders.push_back(ofTests ? folder : joinPath(folderOf(folder), mainName));
  }
  dropRepeats(folders);
  return folders;
}

bool hasJavaSource(std::string_view binaryName, resolve::Sources& javaFiles) {
  return std::ranges::any_of(javaFiles.filesNamed(withoutPackage(binaryName)), [&](resolve::FileId file) {
    return javaFiles.outline(file).package == packageOf(binaryName);
  });
}

}  // namespace

bool isInTestFolder(std::string_view file, const Module& module) {
  for (const TestTask& task : module.tasks)
    for (const std::string& folder : task.sourceFolders)
      if (isWithin(file, folder)) return true;
  if (module.path != "." && isWithin(file, module.path)) file.remove_prefix(module.path.size() + 1);
  if (file.starts_with("src/")) file.remove_prefix(std::string_view("src/").size());
  const std::string_view folder = file.substr(0, file.find('/'));
  return folder != file && (folder.starts_with("test") || folder.ends_with("Test") || folder.ends_with("-test"));
}

OtherLanguages::OtherLanguages(const workspace::Workspace& workspace, const Module& module,
                               std::span<const std::string> sources)
    : testSources_(sourcesOfKind(sources, module, true)),
      mainSources_(sourcesOfKind(sources, module, false)),
      hasTasks_(!module.tasks.empty()),
      testClasses_(toUtf8(workspace.root()), testSources_, classFoldersOf(module.tasks, true), workspace.textSource()),
      mainClasses_(toUtf8(workspace.root()), mainSources_, classFoldersOf(module.tasks, false),
                   workspace.textSource()) {}

void OtherLanguages::readTests(resolve::Sources& javaFiles) {
  const std::vector<std::string> names = testClasses_.listClasses();
  std::vector<const classfile::FoundClass*> classes(names.size());
  parallelFor(names.size(), [&](size_t index) {
    if (!hasJavaSource(names[index], javaFiles)) classes[index] = &testClasses_.findClass(names[index]);
  });
  std::erase(classes, nullptr);
  HashSet<std::string_view> compiled;
  HashSet<std::string_view> outdated;
  for (const classfile::FoundClass* found : classes) {
    if (!found->problem.empty())
      problems_.push_back(
          {.code = "damaged-jar", .severity = Severity::Warning, .message = found->problem, .file = testSources_[0]});
    if (!found->type) continue;
    const ClassDecl& type = found->type->declaration;
    tests_.push_back({type.name, type.file});
    compiled.insert(type.file);
    if (!type.isOutdated || !outdated.insert(type.file).second) continue;
    problems_.push_back({.code = "uncompiled-source",
                         .severity = Severity::Info,
                         .message = "this file has changed since it was compiled, and its tests are shown as they were",
                         .file = type.file,
                         .span = type.nameSpan});
  }
  std::vector<std::string> missing;
  for (const std::string& source : testSources_) {
    if (!compiled.contains(source)) missing.push_back(source);
    if (!compiled.contains(source) || outdated.contains(source)) uncompiledTests_.push_back(source);
  }
  if (hasTasks_ && !missing.empty()) reportUncompiled(missing);
}

void OtherLanguages::reportUncompiled(std::span<const std::string> sources) {
  const std::string subject =
      sources.size() == 1 ? "this file is" : fmt::format("this file and {} are", counted(sources.size() - 1, "other"));
  problems_.push_back({.code = "uncompiled-source",
                       .severity = Severity::Info,
                       .message = subject + " not compiled, so any tests there are not shown",
                       .file = sources[0],
                       .notes = {{"Kotlin, Groovy and Scala tests are read from the classes that the build makes"}}});
}

std::vector<std::string> OtherLanguages::unseenSources() const {
  std::vector<std::string> sources = mainSources_;
  append(sources, tests_.empty() ? testSources_ : uncompiledTests_);
  return sources;
}

}  // namespace afv::analysis
