// Loads a suite file and the files that it includes, as TestNG's `Parser` does.

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "diagnostics/reporter.hpp"
#include "frameworks/testng/suite/suite.hpp"
#include "frameworks/testng/testng.hpp"
#include "support/files.hpp"
#include "support/paths.hpp"
#include "support/yaml_file.hpp"

namespace afv::testng {
namespace {

class SuiteLoader {
 public:
  SuiteLoader(Suite& suite, const TextSource& read) : suite_(suite), read_(read) {}

  void load(std::string_view path) {
    const FileText content = read_(path);
    add(std::string(path), content, nullptr);
    suite_.diagnostics = reporter_.take();
  }

 private:
  void add(std::string path, const FileText& content, const SuiteFile* parent) {
    SuiteFile& file = suite_.files.emplace_back();
    file.path = std::move(path);
    file.parent = parent;
    loaded_.insert(file.path);
    if (content.ok() && !isYamlFile(file.path))
      parseSuiteFile(file, content.text, reporter_);
    else
      reportUnread(file, content);
    for (const Entry& entry : file.includedFiles)
      if (entry.isKnown) include(file, entry);
    suite_.runningOrder.push_back(&file);
  }

  void reportUnread(const SuiteFile& file, const FileText& content) {
    suite_.unreadFile = file.path;
    std::string_view code = content.reason == FileText::Reason::TooLarge ? "limit-exceeded" : "unreadable-file";
    if (content.ok()) code = "yaml-suite";
    Diagnostic* diagnostic = reporter_.open(code, Severity::Warning, {file.path, {}});
    if (!diagnostic) return;
    diagnostic->message = content.ok() ? "YAML suites are not read, so what this one runs is unknown and not checked"
                                       : fmt::format("cannot read this suite file: {}", content.problem);
    if (content.ok()) addNote(*diagnostic, "TestNG's own org.testng.Converter turns it into XML");
  }

  /// TestNG looks beside the including file, and then in the working directory, which is one of the folders above.
  void include(const SuiteFile& parent, const Entry& entry) {
    std::string written(entry.text);
    std::ranges::replace(written, '\\', '/');
    std::string problem;
    for (std::string_view folder = folderOf(parent.path);; folder = folderOf(folder)) {
      std::string path = joinPath(folder, written);
      if (loaded_.contains(path)) {
        reportCycle(parent, entry, path);
        return;
      }
      const FileText content = read_(path);
      if (content.ok() || content.reason != FileText::Reason::Unreadable) {
        if (isShallowEnough(parent, entry)) add(std::move(path), content, &parent);
        return;
      }
      if (problem.empty()) problem = content.problem;
      if (folder == folderOf(folder)) break;
    }
    const bool isAbsolute = written.starts_with('/') || written.find(':') != std::string::npos;
    const std::string_view doubt = isAbsolute ? "it may exist on the machine that runs the tests" : "";
    if (Diagnostic* diagnostic = reporter_.openFault("missing-suite-file", doubt, entry.location)) {
      diagnostic->message = fmt::format("cannot read the suite file \"{}\": {}", entry.text, problem);
      addConsequence(*diagnostic, refusesRun);
    }
  }

  bool isShallowEnough(const SuiteFile& parent, const Entry& entry) {
    size_t depth = 0;
    for (const SuiteFile* file = &parent; file; file = file->parent) ++depth;
    if (depth < deepestNesting) return true;
    if (Diagnostic* diagnostic = reporter_.open("limit-exceeded", Severity::Warning, entry.location))
      diagnostic->message = fmt::format("suite files include each other more than {} deep; \"{}\" is left out",
                                        deepestNesting, entry.text);
    return false;
  }

  /// A file that is merely included twice is no cycle.
  void reportCycle(const SuiteFile& parent, const Entry& entry, std::string_view path) {
    std::string chain(path);
    const SuiteFile* file = &parent;
    for (; file; file = file->parent) {
      chain = fmt::format("{} → {}", file->path, chain);
      if (file->path == path) break;
    }
    if (!file) return;
    if (Diagnostic* diagnostic = reporter_.open("suite-cycle", Severity::Warning, entry.location)) {
      diagnostic->message = fmt::format("this suite includes itself: {}", chain);
      addNote(*diagnostic, "TestNG reads each file once, and ignores this line");
    }
  }

  Suite& suite_;
  const TextSource& read_;
  Reporter reporter_;
  std::set<std::string, std::less<>> loaded_;
};

}  // namespace

std::shared_ptr<const Suite> loadSuite(std::string_view path, const TextSource& read) {
  auto suite = std::make_shared<Suite>();
  SuiteLoader(*suite, read).load(path);
  return suite;
}

std::vector<std::string_view> classesNamedBy(const Suite& suite) {
  std::vector<std::string_view> names;
  for (const SuiteFile& file : suite.files) {
    for (const Entry& listener : file.listeners) names.push_back(listener.text);
    for (const XmlClass& listed : file.disabledClasses) names.push_back(listed.name.text);
    for (const XmlTest& test : file.tests)
      for (const XmlClass& listed : test.classes) names.push_back(listed.name.text);
  }
  return names;
}

std::vector<Diagnostic> unreadFilesOf(const Suite& suite) {
  std::vector<Diagnostic> reasons;
  for (const SuiteFile& file : suite.files)
    if (const auto reason = std::ranges::find(suite.diagnostics, file.path, &Diagnostic::file);
        file.texts.empty() && reason != suite.diagnostics.end())
      reasons.push_back(*reason);
  return reasons;
}

std::vector<std::string_view> filesOf(const Suite& suite) {
  std::vector<std::string_view> paths;
  paths.reserve(suite.files.size());
  for (const SuiteFile& file : suite.files) paths.emplace_back(file.path);
  return paths;
}

}  // namespace afv::testng
