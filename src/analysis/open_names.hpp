#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "lang/resolve/declare.hpp"
#include "model/declarations.hpp"

namespace afv::analysis {

/// A name that bears on tests, and that the declarations leave open. Its views lead into those.
struct OpenName {
  enum class Kind : uint8_t {
    Interface,      ///< One that a test or a listener implements.
    Class,          ///< A superclass of those, or a class that an annotation or a suite names.
    Constant,       ///< `name` is the expression.
    PossibleTests,  ///< A supertype or annotation that matters only if it brings tests.
  };

  Kind kind = Kind::Class;
  std::string_view name;
  Location location;           ///< Where the sources lead to it. The file's module is the one to search.
  bool isWorthTelling = true;  ///< Whether the user should hear that it stays unknown.
};

/// Whether it is a type of the JDK or of a framework. The rules know those by name, so they are not read from jars.
bool isKnownByName(std::string_view type);

/// Whether a class is or inherits a test, or an annotation stands for one, as far as `classPath` shows.
bool bringsTests(const resolve::ClassPath& classPath, std::string_view type);

/// Whether `classPath` has the interface and all above it, and none has anything to do with a framework.
bool isPlainInterface(const resolve::ClassPath& classPath, std::string_view type);

std::vector<OpenName> findOpenNames(const Declarations& declarations, std::span<const resolve::WantedClass> wanted,
                                    bool countsJUnit);

/// Some of what `findOpenNames` will give, from the syntax of `files` alone: the base classes that tests import, and
/// that no source file has. Those are why most modules need their jars.
std::vector<OpenName> foreseeOpenNames(resolve::Sources& sources, std::span<const resolve::FileId> files,
                                       bool countsJUnit);

}  // namespace afv::analysis
