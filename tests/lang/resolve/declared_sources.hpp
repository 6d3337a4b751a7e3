#pragma once

#include <algorithm>
#include <array>
#include <numeric>
#include <random>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lang/resolve/declare.hpp"
#include "workspace/java_files.hpp"
#include "workspace/memory_tree.hpp"

namespace afv::test {

/// The resolver's result for Java files in memory, with one framework annotation, `testng.Test`.
struct DeclaredSources {
  Declarations declarations;
  std::vector<Diagnostic> problems;

  /// The files are numbered and examined in an order that `seed` picks.
  explicit DeclaredSources(workspace::MemoryTree::Texts texts, resolve::ClassPathFinder classPathOf = {},
                           unsigned seed = 0) {
    static constexpr std::array<std::string_view, 1> markers = {"testng"};
    static constexpr std::array types = {LibraryType{"testng.Test", true}};
    workspace::MemoryTree tree;
    tree.texts = std::move(texts);
    std::vector<std::string> paths;
    paths.reserve(tree.texts.size());
    for (const auto& [path, text] : tree.texts) paths.push_back(path);
    std::ranges::shuffle(paths, std::mt19937(seed));
    workspace::JavaFiles files(tree);
    files.setMarkers(markers);
    files.setPaths(paths);
    resolve::SearchedFiles all{.inTestFolders = std::vector<resolve::FileId>(paths.size()), .areAllWithTests = true};
    std::iota(all.inTestFolders.begin(), all.inTestFolders.end(), 0);
    declarations =
        resolve::declare(files, {.files = all, .libraryTypes = types, .classPathOf = std::move(classPathOf)}, problems);
  }

  const ClassDecl& operator[](std::string_view name) const {
    for (const auto& type : declarations.classes)
      if (type->name == name) return *type;
    throw std::out_of_range(std::string(name));
  }

  /// The values of the class's first annotation; an unknown one is `?`.
  std::vector<std::string> valuesOn(std::string_view name) const {
    std::vector<std::string> values;
    for (const Value& value : (*this)[name].annotations.at(0).attributes.at(0).values)
      values.push_back(value.kind == Value::Kind::Unknown ? "?" : value.text);
    return values;
  }
};

}  // namespace afv::test
