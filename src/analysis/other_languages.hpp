#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lang/classfile/compiled_sources.hpp"
#include "lang/resolve/declare.hpp"
#include "model/module.hpp"
#include "workspace/workspace.hpp"

namespace afv::analysis {

/// Whether a source file lies in a folder that one of the module's tasks scans, or where tests lie by custom.
bool isInTestFolder(std::string_view file, const Module& module);

/// The Kotlin, Groovy and Scala sources of one module.
class OtherLanguages {
 public:
  OtherLanguages(const workspace::Workspace& workspace, const Module& module, std::span<const std::string> sources);

  const classfile::CompiledSources& testClasses() const { return testClasses_; }
  const classfile::CompiledSources& mainClasses() const { return mainClasses_; }

  /// Reads all classes of the test sources. What follows is empty until then.
  void readTests(resolve::Sources& javaFiles);
  std::span<const resolve::WantedClass> tests() const { return tests_; }
  /// The test sources that have no class, or one that is older than they are.
  const std::vector<std::string>& uncompiledTests() const { return uncompiledTests_; }
  /// Says so, and names the class files that are damaged.
  std::vector<Diagnostic> problems() const { return problems_; }

  /// Those that may have classes that we do not see.
  std::vector<std::string> unseenSources() const;

 private:
  void reportUncompiled(std::span<const std::string> sources);

  std::vector<std::string> testSources_;
  std::vector<std::string> mainSources_;
  bool hasTasks_;
  classfile::CompiledSources testClasses_;
  classfile::CompiledSources mainClasses_;
  std::vector<resolve::WantedClass> tests_;
  std::vector<std::string> uncompiledTests_;
  std::vector<Diagnostic> problems_;
};

}  // namespace afv::analysis
