#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/diagnostic.hpp"
#include "workspace/file_tree.hpp"

namespace afv::workspace {

/// The files that matter to us, by their paths from the root.
struct Listing {
  std::vector<std::string> javaFiles;
  std::vector<std::string> xmlFiles;
  std::vector<std::string> buildFiles;
  std::vector<std::string> serviceFiles;  ///< Those in META-INF/services, and JUnit's settings.
  std::vector<std::string> otherSources;  ///< Kotlin, Groovy and Scala files.
  std::vector<std::string> folders;       ///< Those that were entered.
  std::vector<Diagnostic> problems;
};

/// Adds what lies below `folder`, in parallel. It leaves out hidden and ignored folders and build output, and follows
/// no link to a folder.
void walk(const FileTree& tree, std::string_view folder, Listing& listing);

/// Whether the folders below one of this name are packages.
bool isSourcesName(std::string_view name);

}  // namespace afv::workspace
